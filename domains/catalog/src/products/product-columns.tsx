import { Badge } from '@mantine/core';
import { type Column, column, useIsNarrow } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { priceColumn } from '../prices/price-column.ts';
import { costColumn } from './cost-column.ts';
import { fullName } from './full-name.ts';
import type { ListedProduct } from './products.contract.ts';

function Name({ data }: { data: ListedProduct }): ReactNode {
  const isNarrow = useIsNarrow();
  return (
    <>
      {!data.prod_ativo && (
        <Badge color="gray" size="sm" mr={6}>
          Inativo
        </Badge>
      )}
      {data.revisar && (
        <Badge color="yellow" size="sm" mr={6}>
          Revisar
        </Badge>
      )}
      {/* On a phone, the presentation's own column is out of sight. */}
      {isNarrow ? fullName(data) : data.produto}
    </>
  );
}

export const PRODUCT_COLUMNS: Column<ListedProduct>[] = [
  column.code('produto_id', 'Código', { width: 68 }),
  column.text('produto', 'Produto', {
    role: 'name',
    flex: 2,
    minWidth: 200,
    cellRenderer: Name,
    tooltipField: 'produto',
  }),
  column.text('apresentacao', 'Apresentação', {
    minWidth: 128,
    cellClass: 'cell-two-lines',
    tooltipField: 'apresentacao',
  }),
  column.text('fornecedor', 'Fornecedor', { minWidth: 140, cellClass: 'cell-two-lines', tooltipField: 'fornecedor' }),
  costColumn('prod_prcompra', 'Pr. Compra', { width: 96 }),
  priceColumn('prod_prvenda', 'Pr. Venda', { role: 'main' }),
  priceColumn('prod_prpromocao', 'Promoção'),
];
