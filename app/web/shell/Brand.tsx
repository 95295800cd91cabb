import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import icon from '../icon.svg';

export function Brand({ compact = false }: { compact?: boolean }): ReactNode {
  return (
    <Group gap={10} wrap="nowrap">
      <img src={icon} width={28} height={28} alt={compact ? 'WebGestor' : ''} />
      {!compact && (
        <Text fw={680} fz={17} lts={-0.2}>
          WebGestor
        </Text>
      )}
    </Group>
  );
}
