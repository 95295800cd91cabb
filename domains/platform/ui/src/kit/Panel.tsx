import { Group, Paper, type PaperProps, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** A titled card. */
export function Panel({
  title,
  aside,
  children,
  ...paper
}: PaperProps & { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Paper component="section" aria-label={title} withBorder p="md" {...paper}>
      <Group justify="space-between" mb="xs" gap="xs">
        <Title order={2} fz="sm">
          {title}
        </Title>
        {aside}
      </Group>
      {children}
    </Paper>
  );
}
