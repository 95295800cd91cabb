import type { RowIn } from '@webgestor/contract';
import { type Column, column, RegisterScreen, TextField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { payees } from './payees.contract.ts';

const COLUMNS: Column<RowIn<typeof payees>>[] = [column.taxId('favorecido_documento', 'Documento', { width: 200 })];

export function PayeesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={payees}
      title="Cadastro de Favorecidos"
      label="Favorecido"
      columns={COLUMNS}
      blank={{ favorecido_documento: '' }}
      fields={(form) => (
        <TextField label="Documento" placeholder="CPF ou CNPJ" w={220} {...form.field('favorecido_documento')} />
      )}
    />
  );
}
