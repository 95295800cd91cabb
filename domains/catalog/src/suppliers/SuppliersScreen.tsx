import { StoreSelector, useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, RegisterList } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Supplier, suppliers } from './supplier-register.contract.ts';
import { SupplierForm } from './SupplierForm.tsx';

const COLUMNS: Column<Supplier>[] = [
  column.taxId('forn_cnpj', 'CNPJ', { role: 'main' }),
  column.text('forn_uf', 'UF', { width: 60 }),
  column.percent('desconto_maximo', 'Desconto'),
  column.percent('percentual', 'Comissão'),
  column.text('central', 'Central', { width: 170 }),
];

export function SuppliersScreen(): ReactNode {
  const storeId = useCurrentStore().store?.filial_id;
  return (
    <RegisterList
      register={suppliers}
      title="Cadastro de Fornecedores"
      label="Fornecedor"
      columns={COLUMNS}
      store={{ id: storeId, selector: <StoreSelector label="Loja" /> }}
    >
      {(record) => storeId && <SupplierForm storeId={storeId} {...record} />}
    </RegisterList>
  );
}
