import { Group, Radio } from '@mantine/core';
import { decimal, parseDate } from '@webgestor/core';
import { type Column, column, type InputProps } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { ListedFigures } from './cash-registers.contract.ts';

// What the list of registers and the list of days have in common.

type Basis = 'A' | 'F';

export const ANY_PERIOD = { de: '', ate: '', tipo: 'A' };

export function periodOf(url: typeof ANY_PERIOD): { de: string; ate: string; tipo: Basis } {
  return { de: parseDate(url.de) ?? '', ate: parseDate(url.ate) ?? '', tipo: url.tipo === 'F' ? 'F' : 'A' };
}

export function BasisField({ value, onChange }: InputProps<Basis>): ReactNode {
  return (
    <Radio.Group label="Data de" mx="xs" value={value} onChange={(picked) => onChange(picked === 'F' ? 'F' : 'A')}>
      <Group gap="sm" h={36}>
        <Radio value="A" label="Abertura" />
        <Radio value="F" label="Fechamento" />
      </Group>
    </Radio.Group>
  );
}

export const DIFFERENCE = {
  headerTooltip: 'O valor contado menos o esperado',
  cellClassRules: {
    bad: ({ value }: { value: string | null }): boolean => Boolean(value) && !decimal(value!).isZero(),
  },
};

export function figureColumns<Row extends ListedFigures>(): Column<Row>[] {
  const columns: Column<ListedFigures>[] = [
    column.money('total_vendas', 'Vendas', { role: 'main', width: 120 }),
    column.money('total_recebimento', 'Recebimentos', { width: 116 }),
    column.money('recargas', 'Recargas', { width: 96 }),
    column.money('diferenca', 'Diferença', { width: 96, ...DIFFERENCE }),
  ];
  return columns as Column<Row>[];
}

export const NO_REGISTERS =
  'Os caixas chegam com as vendas. Uma loja que só envia cupons em XML ganha um caixa por dia.';
