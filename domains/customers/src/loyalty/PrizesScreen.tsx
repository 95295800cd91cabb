import type { RowIn } from '@webgestor/contract';
import { type Column, column, FieldRow, RegisterScreen, WholeField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { MAX_POINTS, prizes } from './loyalty.contract.ts';

const COLUMNS: Column<RowIn<typeof prizes>>[] = [
  column.quantity('num_pontos', 'Pontos', { width: 120 }),
  column.quantity('saldo', 'Saldo', { width: 120 }),
];

export function PrizesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={prizes}
      title="Cadastro de Prêmios"
      label="Prêmio"
      columns={COLUMNS}
      fields={(form) => (
        <FieldRow>
          <WholeField label="Pontos" required max={MAX_POINTS} {...form.field('num_pontos')} />
          <WholeField label="Saldo" required max={999_999} {...form.field('saldo')} />
        </FieldRow>
      )}
    />
  );
}
