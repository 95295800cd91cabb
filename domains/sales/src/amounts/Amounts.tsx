import { Group, Text } from '@mantine/core';
import { formatMoney } from '@webgestor/core';
import type { ReactNode } from 'react';
import type { CardLine } from '../cash-registers/cash-cards.ts';

const LOOKS = {
  inDrawer: { c: 'var(--good)', fw: 560 },
  note: { c: 'dimmed' },
  subtotal: { fw: 600 },
  total: { fw: 640, className: 'ruled', mt: 'auto' },
};

/** One line of a sum: its name at the left and its amount at the right. */
export function AmountLine({ label, amount, look }: Omit<CardLine, 'look'> & { look?: keyof typeof LOOKS }): ReactNode {
  return (
    <Group
      justify="space-between"
      wrap="nowrap"
      gap="xs"
      fz="sm"
      role="group"
      aria-label={label}
      {...(look && LOOKS[look])}
    >
      <Text inherit>{label}</Text>
      <Text inherit className="figure" textWrap="nowrap">
        {formatMoney(amount)}
      </Text>
    </Group>
  );
}
