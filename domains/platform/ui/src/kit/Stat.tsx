import { Group, Paper, Skeleton, Text, ThemeIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface StatProps {
  label: string;
  /** Undefined while it loads. */
  value: string | undefined;
  note?: string;
  Icon: Icon;
  color?: string;
}

/** One headline figure. */
export function Stat({ label, value, note, Icon, color }: StatProps): ReactNode {
  return (
    <Paper withBorder p="md" role="group" aria-label={label}>
      <Group justify="space-between" wrap="nowrap" gap={4}>
        <Text size="sm" c="dimmed" fw={520}>
          {label}
        </Text>
        <ThemeIcon variant="light" color={color} visibleFrom="xs">
          <Icon size={17} />
        </ThemeIcon>
      </Group>
      {value === undefined ? (
        <Skeleton h={26} w="70%" my={5} />
      ) : (
        <Text fz={{ base: 18, sm: 24 }} fw={640} lh="36px" className="tabular">
          {value}
        </Text>
      )}
      {note !== undefined && (
        <Text size="xs" c="dimmed" mih={17}>
          {note}
        </Text>
      )}
    </Paper>
  );
}
