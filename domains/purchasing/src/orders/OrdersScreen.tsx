import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FlagField,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ordersContract, type PurchaseOrder } from './orders.contract.ts';
import { OrderBadge, OrderDialog } from './OrderDialog.tsx';

const COLUMNS: Column<PurchaseOrder>[] = [
  column.code('ordem_id', 'Nº', { width: 64 }),
  column.instant('confirmada_em', 'Confirmado em'),
  column.text('fornecedor', 'Fornecedor', { flex: 2, tooltipField: 'fornecedor' }),
  column.text('fantasia', 'Loja', { minWidth: 110 }),
  column.quantity('itens', 'Itens', { width: 62 }),
  column.money('valor', 'Pedido', { width: 100 }),
  column.money('valor_recebido', 'Recebido', { width: 100 }),
  column.quantity('diferencas', 'Diferenças', { width: 92, cellClassRules: { caution: ({ value }) => value > 0 } }),
  column.text('situacao', 'Situação', { width: 106, cellRenderer: OrderBadge }),
];

export function OrdersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', busca: '', abertos: '', pagina: '1', registro: '' });
  const filial_id = urlNumber(url.loja) ?? 0;
  const paging = usePaging();
  const query = useApi(ordersContract.list, {
    filial_id,
    busca: url.busca.slice(0, 100),
    abertos: url.abertos === 'S',
    ...paging,
  });
  const id = urlNumber(url.registro);
  return (
    <Page
      title="Pedidos de Compra"
      subtitle="O que foi confirmado aos fornecedores, e o que as notas trouxeram."
      filters={
        <>
          <UrlSearch placeholder="Buscar fornecedor ou número..." />
          <UrlStoreFilter />
          <FlagField
            label="Somente os que aguardam entrega"
            value={url.abertos === 'S'}
            onChange={(on) => setUrl({ abertos: on ? 'S' : null, pagina: null })}
          />
        </>
      }
    >
      <DataGrid
        label="Pedidos de compra"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ ordem_id }) => ordem_id}
        source={query}
        emptyHint={
          url.busca || url.abertos || filial_id
            ? undefined
            : 'Os pedidos aparecem aqui quando são confirmados no Assistente de Pedidos.'
        }
        onOpen={({ ordem_id }) => setUrl({ registro: ordem_id })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {id !== null && <OrderDialog key={id} orderId={id} onClose={() => setUrl({ registro: null })} />}
    </Page>
  );
}
