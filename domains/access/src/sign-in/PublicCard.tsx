import { Paper, Stack, Text, Title } from '@mantine/core';
import { submitting } from '@webgestor/ui';
import type { ReactNode } from 'react';

/** The form of a page that needs no session. */
export function PublicCard({
  title,
  lead,
  onSubmit,
  children,
}: {
  title: string;
  lead: string;
  onSubmit: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Paper component="form" withBorder shadow="sm" p="xl" {...submitting(onSubmit)}>
      <title>{`${title} · WebGestor`}</title>
      <Title order={1} fz={22}>
        {title}
      </Title>
      <Text size="sm" c="dimmed" mt={4} mb="md">
        {lead}
      </Text>
      <Stack gap="sm">{children}</Stack>
    </Paper>
  );
}
