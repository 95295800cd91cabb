import { SimpleGrid, Stack } from '@mantine/core';
import { Panel } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { AmountLine } from '../amounts/Amounts.tsx';
import { cashCards } from './cash-cards.ts';
import type { CashSummary } from './cash-registers.contract.ts';

export function CashCards({ summary }: { summary: CashSummary }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs" mih={360}>
      {cashCards(summary).map(({ title, lines, total }) => (
        <Panel key={title} title={title} p="sm" display="flex" style={{ flexDirection: 'column' }}>
          <Stack gap={5} flex={1}>
            {lines.map((line) => (
              <AmountLine key={line.label} {...line} />
            ))}
            <AmountLine label="Total" amount={total} look="total" />
          </Stack>
        </Panel>
      ))}
    </SimpleGrid>
  );
}
