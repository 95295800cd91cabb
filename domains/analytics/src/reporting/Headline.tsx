import { Group, Paper, Skeleton, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A report's headline figures, which wait while it loads. */
export function Headline({
  figures,
  loading,
}: {
  figures: readonly [label: string, value: string][];
  loading: boolean;
}): ReactNode {
  return (
    <Group gap="xs" align="stretch">
      {figures.map(([label, value]) => (
        <Paper key={label} withBorder px="md" py={8} flex="1 1 auto" miw={130} role="group" aria-label={label}>
          <Text size="xs" c="dimmed" fw={520}>
            {label}
          </Text>
          {loading ? (
            <Skeleton h={20} w={110} my={4} />
          ) : (
            <Text fz={19} fw={640} lh="28px" className="tabular">
              {value}
            </Text>
          )}
        </Paper>
      ))}
    </Group>
  );
}
