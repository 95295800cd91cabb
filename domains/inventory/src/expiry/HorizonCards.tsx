import { Radio, SimpleGrid, Text } from '@mantine/core';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import type { ReactNode } from 'react';
import { expiryContract, HORIZONS } from './expiry.contract.ts';

type Horizons = OutputOf<typeof expiryContract.list>['prazos'];

export function HorizonCards({
  horizons,
  value,
  onChange,
}: {
  horizons?: Horizons;
  value: number;
  onChange: (days: number) => void;
}): ReactNode {
  return (
    <Radio.Group aria-label="Prazo" value={String(value)} onChange={(days) => onChange(Number(days))}>
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
        {HORIZONS.map((days) => {
          const found = horizons?.find(({ dias }) => dias === days);
          const look =
            days === value
              ? { bg: 'var(--surface-selected)', bd: '1px solid var(--mantine-primary-color-filled)' }
              : { bg: 'var(--mantine-color-body)', bd: '1px solid var(--line)' };
          return (
            <Radio.Card key={days} value={String(days)} radius="md" px="sm" py={8} {...look}>
              <Text size="xs">
                {days === 0 ? 'Vencidos' : `Em ${days} dias`}
                {found?.valor_em_risco && ` · ${pluralise(found.lotes, 'lote')}`}
              </Text>
              <Text fz={18} fw={640} className="tabular">
                {found?.valor_em_risco
                  ? formatMoney(found.valor_em_risco)
                  : found
                    ? pluralise(found.lotes, 'lote')
                    : '–'}
              </Text>
            </Radio.Card>
          );
        })}
      </SimpleGrid>
    </Radio.Group>
  );
}
