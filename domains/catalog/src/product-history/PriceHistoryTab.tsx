import { type Column, column, DataGrid, useApi, useLocalPaging, usePageSize } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { PRICE_NAMES } from '../prices/prices.contract.ts';
import { type PastPrice, productHistoryContract } from './product-history.contract.ts';

const COLUMNS: Column<PastPrice>[] = [
  column.instant('instante', 'Quando', { role: 'name' }),
  column.text('fantasia', 'Loja'),
  column.choice('campo', 'Preço', PRICE_NAMES, { width: 150 }),
  column.money('anterior', 'De', { role: 'main', width: 88 }),
  column.money('novo', 'Para', { role: 'main', width: 88 }),
  column.text('usuario', 'Quem'),
  column.text('motivo', 'Motivo', { flex: 2, tooltipField: 'motivo' }),
];

export function PriceHistoryTab({ productId: produto_id }: { productId: number }): ReactNode {
  const [paging, pager] = useLocalPaging(usePageSize());
  const query = useApi(productHistoryContract.prices, { produto_id, ...paging });
  return (
    <DataGrid
      label="Histórico de preços"
      columns={COLUMNS}
      rows={query.data?.lista}
      rowId={({ chave }) => chave}
      source={query}
      emptyHint="Cada alteração de preço aparece aqui."
      footer={pager(query.data?.total)}
    />
  );
}
