import type { RowIn } from '@webgestor/contract';
import { type Column, column, RegisterScreen } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { StoreField } from '../stores/StoreSelector.tsx';
import { priceCentrals } from './centrals.contract.ts';

const COLUMNS: Column<RowIn<typeof priceCentrals>>[] = [
  column.text('fantasia', 'Loja'),
  column.quantity('lojas', 'Lojas que a seguem', { role: 'main', width: 150 }),
];

export function CentralsScreen(): ReactNode {
  return (
    <RegisterScreen
      register={priceCentrals}
      title="Centrais de Preços"
      label="Central"
      columns={COLUMNS}
      blank={{ filial_id: undefined }}
      fields={({ field, values }) => (
        <StoreField
          label="Loja"
          description="Os preços desta loja valem para as que seguem a central. Isso se escolhe no cadastro de cada loja."
          required
          disabled={Boolean(values.central_id)}
          {...field('filial_id')}
        />
      )}
    />
  );
}
