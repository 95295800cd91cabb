import { Group, Progress } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconHourglass } from '@tabler/icons-react';
import { useIsFetching } from '@tanstack/react-query';
import { backgroundWork, type Progress as Steps } from '@webgestor/contract';
import { type ReactNode, useEffect, useState } from 'react';
import { queryClient, useApi } from './use-query.ts';
import { Banner } from './Banner.tsx';

const POLL_MS = 2000;

export function ProgressBanner({ tarefa, feito, total }: Steps): ReactNode {
  const percent = Math.floor((100 * feito) / total);
  return (
    <Banner color="blue" Icon={IconHourglass}>
      <Group component="span" gap="xs">
        {tarefa}: {percent}%
        <Progress w={160} color="blue" bg="var(--mantine-color-body)" aria-label={tarefa} value={percent} />
      </Group>
    </Banner>
  );
}

/** The server's long work. It is asked for while there is some, and when a read takes long, which may be waiting for it. */
export function BackgroundWork(): ReactNode {
  const reads = useIsFetching({ predicate: ({ queryKey }) => queryKey[1] !== backgroundWork.path });
  const [isSlow] = useDebouncedValue(reads > 0, 1000);
  const [isBusy, setBusy] = useState(false);
  const tasks = useApi(backgroundWork, {}, { pollMs: isBusy || isSlow ? POLL_MS : 60_000 }).data?.lista ?? [];
  if (isBusy !== tasks.length > 0) setBusy(!isBusy);
  // What was read before the work ended may have changed.
  useEffect(() => (isBusy ? () => void queryClient.invalidateQueries() : undefined), [isBusy]);
  return tasks.map((task) => <ProgressBanner key={task.tarefa} {...task} />);
}
