import { Box, Flex } from '@mantine/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, DataGrid, Pager, useApi, usePageSize } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { productHistoryContract, type Purchase, type PurchasedBatch } from './product-history.contract.ts';

const COLUMNS: Column<Purchase>[] = [
  column.date('data_recebimento', 'Recebimento', { width: 104 }),
  column.code('nota_fiscal', 'Nota', { width: 76 }),
  column.text('fornecedor', 'Fornecedor', { tooltipField: 'fornecedor' }),
  column.quantity('item_notas_quant', 'Quant.', { width: 72 }),
  column.money('item_notas_prcompra', 'Pr. Compra', { role: 'main', width: 96 }),
  column.money('item_notas_desconto', 'Desconto', { width: 88 }),
  column.money('total_item', 'Total', { width: 92 }),
  column.money('total_custo', 'Custo total', { width: 96 }),
];

const BATCH_COLUMNS: Column<PurchasedBatch>[] = [
  column.text('num_lote', 'Lote', { minWidth: 80 }),
  column.quantity('quantidade_compra', 'Quant.', { width: 68 }),
  column.date('validade', 'Validade', { width: 100 }),
];

const keyOf = ({ cab_nota_id, linha }: Purchase): string => `${cab_nota_id}/${linha}`;

export function PurchasesTab({ productId: produto_id }: { productId: number }): ReactNode {
  const { store } = useCurrentStore();
  const [{ storeId = store?.filial_id, pagina = 1, key }, show] = useState<{
    storeId?: number;
    pagina?: number;
    key?: string;
  }>({});
  const porPagina = usePageSize(15);
  const query = useApi(
    productHistoryContract.purchases,
    storeId ? { loja_id: storeId, produto_id, pagina, porPagina } : null,
  );
  const purchases = query.data?.retorno;
  const chosen = purchases?.find((purchase) => keyOf(purchase) === key) ?? purchases?.[0];
  const batches = useApi(
    productHistoryContract.batches,
    chosen && storeId
      ? { nota_fiscal: chosen.nota_fiscal, cab_nota_id: chosen.cab_nota_id, filial_id: storeId, produto_id }
      : null,
  );

  return (
    <>
      <StoreField aria-label="Loja das compras" w={260} value={storeId} onChange={(id) => show({ storeId: id })} />
      <Flex gap="sm" align={{ md: 'flex-start' }} direction={{ base: 'column', md: 'row' }}>
        <Box flex={1} miw={0}>
          <DataGrid
            label="Últimas compras"
            columns={COLUMNS}
            rows={purchases}
            rowId={keyOf}
            source={query}
            height={(purchases?.length ?? 0) > 10 ? 400 : undefined}
            emptyHint="Esta loja ainda não lançou nota com este produto."
            selection={{ row: chosen, onSelect: (purchase) => show({ storeId, pagina, key: keyOf(purchase) }) }}
            footer={
              <Pager
                page={pagina}
                pageSize={porPagina}
                total={query.data?.total ?? 0}
                onChange={(page) => show({ storeId, pagina: page })}
              />
            }
          />
        </Box>
        {chosen && (
          <Box w={{ md: 270 }} flex="none">
            <DataGrid
              label="Lotes"
              columns={BATCH_COLUMNS}
              rows={batches.data?.retorno}
              rowId={(batch) => JSON.stringify(batch)}
              source={batches}
              emptyHint="Esta nota não informa lotes."
            />
          </Box>
        )}
      </Flex>
    </>
  );
}
