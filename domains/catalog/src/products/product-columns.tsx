import { Badge } from '@mantine/core';
import { type Column, column } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { priceColumn } from '../prices/price-column.ts';
import { costColumn } from './cost-column.ts';
import type { ListedProduct } from './products.contract.ts';

function Name({ data }: { data: ListedProduct }): ReactNode {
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
      {data.produto}
    </>
  );
}

export const PRODUCT_COLUMNS: Column<ListedProduct>[] = [
  column.code('produto_id', 'Código', { width: 68 }),
  column.text('produto', 'Produto', { role: 'name', flex: 2, minWidth: 200, cellRenderer: Name, tooltipField: 'produto' }),
  column.text('apresentacao', 'Apresentação', { minWidth: 128, tooltipField: 'apresentacao' }),
  column.text('fornecedor', 'Fornecedor', { minWidth: 92, tooltipField: 'fornecedor' }),
  costColumn('prod_prcompra', 'Pr. Compra', { width: 96 }),
  priceColumn('prod_prvenda', 'Pr. Venda', { role: 'main' }),
  priceColumn('prod_prpromocao', 'Promoção'),
];
