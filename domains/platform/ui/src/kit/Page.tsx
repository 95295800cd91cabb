import { Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** The main action goes last. */
  actions?: ReactNode;
  filters?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, actions, filters, children }: PageProps): ReactNode {
  return (
    <Stack gap="sm">
      <title>{`${title} · WebGestor`}</title>
      <Group justify="space-between" mih={40} gap="xs">
        <Box flex="1 1 260px">
          <Title order={1} fz={20}>
            {title}
          </Title>
          {subtitle && (
            <Text size="sm" c="dimmed">
              {subtitle}
            </Text>
          )}
        </Box>
        <Group gap="xs">{actions}</Group>
      </Group>
      {filters && (
        <Group gap="sm" role="search">
          {filters}
        </Group>
      )}
      {children}
    </Stack>
  );
}
