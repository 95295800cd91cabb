import { Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { type Column, column, DataGrid, useApi, useLocalPaging } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type ClientPurchase, clientsContract } from './clients.contract.ts';

const PAGE_SIZE = 7;

const COLUMNS: Column<ClientPurchase>[] = [
  column.text('produto', 'Produto', { flex: 2, tooltipField: 'produto' }),
  column.money('valor', 'Valor', { width: 96 }),
  column.date('dia', 'Data', { width: 100 }),
  column.quantity('quantidade', 'Qtd.', { width: 64 }),
  column.quantity('devolvido', 'Devolvido'),
  column.text('fantasia', 'Loja', { tooltipField: 'fantasia' }),
  column.code('venda_nota_id', 'Venda', { width: 100 }),
];

export function PurchasesTab({ cliente_id }: { cliente_id: number }): ReactNode {
  const [paging, pager] = useLocalPaging(PAGE_SIZE);
  const query = useApi(clientsContract.purchases, { cliente_id, ...paging });
  const { data } = query;
  return (
    <>
      {data && data.compras > 0 && (
        <Text size="sm" className="tabular">
          {pluralise(data.compras, 'compra')} nas suas lojas: <b>{formatMoney(data.valor)}</b>, já sem as devoluções.
        </Text>
      )}
      <DataGrid
        label="Compras do cliente"
        columns={COLUMNS}
        rows={data?.lista}
        rowId={({ venda_id, linha }) => `${venda_id}/${linha}`}
        source={query}
        emptyHint="Aqui aparecem as vendas das suas lojas em que o caixa informou este cliente ou o CPF dele."
        footer={pager(data?.total)}
      />
    </>
  );
}
