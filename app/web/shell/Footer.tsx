import { Group, Text } from '@mantine/core';
import { VERSION } from '@webgestor/platform/contract';
import type { ReactNode } from 'react';

const YEAR = new Date().getFullYear();

export function Footer({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Group component="footer" justify="space-between" fz="xs" c="dimmed" pt="sm" mt="auto">
      <Group gap="md">{children}</Group>
      <Text inherit>
        © {YEAR} WebGestor · Versão {VERSION}
      </Text>
    </Group>
  );
}
