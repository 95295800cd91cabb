import { Group, Text } from '@mantine/core';
import { formatMoney } from '@webgestor/core';
import type { ReactNode } from 'react';

/** A list's totals on one line, by their labels. An amount that is missing is left out. */
export function MoneyTotals({ amounts }: { amounts: Record<string, string | null | undefined> }): ReactNode {
  return (
    <Group gap="md" pl="sm" role="group" aria-label="Totais">
      {Object.entries(amounts).map(
        ([label, amount]) =>
          amount && (
            <Text key={label} size="sm" fw={600} className="tabular">
              <Text span size="xs" c="dimmed">
                {label}
              </Text>{' '}
              {formatMoney(amount)}
            </Text>
          ),
      )}
    </Group>
  );
}
