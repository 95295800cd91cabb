import { Badge } from '@mantine/core';
import { type Column, column, sortedByServer } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { ListedSale, SaleDetail } from './look-up.contract.ts';

const CANCELLED = {
  field: 'cancelado',
  headerName: 'Cancelado',
  width: 92,
  cellRenderer: ({ value }: { value: string }): ReactNode => (
    <Badge color={value === 'Sim' ? 'red' : 'green'}>{value}</Badge>
  ),
} as const;

const sortedBy = (field: string, order: string): Column<ListedSale> => ({
  ...sortedByServer(field, order),
  unSortIcon: true,
});

export function saleColumns(order: string): Column<ListedSale>[] {
  return [
    column.code('venda_nota_id', 'Venda', { role: 'name', width: 100 }),
    column.code('nf_id', 'NFC-e', { width: 100 }),
    column.text('vendedor', 'Vendedor', { flex: 3 }),
    column.instant('venda_data_hora', 'Data', sortedBy('venda_data_hora', order)),
    column.money('venda_total', 'Total', { headerTooltip: 'Após os descontos, com o subsídio e sem o frete' }),
    column.money('venda_recebido', 'Recebido', {
      headerTooltip: 'O que o cliente pagou: sem o subsídio e com o frete',
    }),
    column.text('fantasia', 'Loja', { flex: 2, ...sortedBy('fantasia', order) }),
    CANCELLED,
  ];
}

export const LINE_COLUMNS: Column<SaleDetail['item'][number]>[] = [
  column.code('produto_id', 'Cód', { width: 70 }),
  column.text('produto', 'Produto', { tooltipField: 'produto' }),
  column.quantity('itemvend_quant', 'Quantidade', { role: 'main', width: 96 }),
  column.money('itemvend_prtabela', 'Pr. Tabela', { width: 100 }),
  column.money('itemvend_prvenda', 'Pr. Vendido', { width: 100 }),
  column.money('itemvend_total', 'Total', { role: 'main', width: 100 }),
  CANCELLED,
];
