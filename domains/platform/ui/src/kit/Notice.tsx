import { Button, Stack, Text, ThemeIcon } from '@mantine/core';
import { type Icon, IconAlertTriangle } from '@tabler/icons-react';
import { messageOf } from '@webgestor/contract';
import type { ReactNode } from 'react';

interface NoticeProps {
  Icon: Icon;
  title: string;
  color?: string;
  hint?: ReactNode;
  /** The way forward. */
  children?: ReactNode;
}

/** Stands where content would be, and says why there is none. */
export function Notice({ Icon, title, color = 'gray', hint, children }: NoticeProps): ReactNode {
  return (
    <Stack align="center" justify="center" gap={6} p="xl" ta="center">
      <ThemeIcon variant="light" color={color} size={44} radius="xl">
        <Icon size={22} stroke={1.6} />
      </ThemeIcon>
      <Text fw={560} size="sm" mt={4}>
        {title}
      </Text>
      {hint && (
        <Text size="sm" c="dimmed" maw={520} textWrap="balance">
          {hint}
        </Text>
      )}
      {children}
    </Stack>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  return (
    <div role="alert">
      <Notice Icon={IconAlertTriangle} color="red" title="Não foi possível carregar" hint={messageOf(error)}>
        <Button variant="default" mt="xs" onClick={() => void retry()}>
          Tentar de novo
        </Button>
      </Notice>
    </div>
  );
}
