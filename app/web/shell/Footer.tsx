import { Anchor, Group, Text } from '@mantine/core';
import { signInContract } from '@webgestor/access/contract';
import { VERSION } from '@webgestor/contract';
import { useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';

const YEAR = new Date().getFullYear();

export function Footer(): ReactNode {
  const links = useApi(signInContract.installation, {}, { once: true }).data?.links;
  return (
    <Group component="footer" justify="space-between" fz="xs" c="dimmed" pt="sm" mt="auto">
      <Group gap="md">
        {links?.map(({ nome, url }) => (
          <Anchor key={url} href={url} target="_blank" rel="noreferrer" inherit c="inherit" underline="always">
            {nome}
          </Anchor>
        ))}
      </Group>
      <Text inherit>
        © {YEAR} WebGestor · Versão {VERSION}
      </Text>
    </Group>
  );
}
