import { Badge, Button, Group } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import { decimal, formatInstant, formatMoney, formatQuantity } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  DocumentButton,
  Fact,
  useApi,
  useCommand,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ordersContract, ordersScreen, type PurchaseOrder, type PurchaseOrderLine } from './orders.contract.ts';

const COLOURS = { Aberto: 'blue', Parcial: 'yellow', Atendido: 'green', Vencido: 'red', Cancelado: 'gray' };

export function OrderBadge({ value }: { value: PurchaseOrder['situacao'] }): ReactNode {
  return <Badge color={COLOURS[value]}>{value}</Badge>;
}

function differenceOf({ quantidade, recebido, preco, preco_recebido }: PurchaseOrderLine): string {
  const units = decimal(recebido).minus(quantidade);
  const price = preco && preco_recebido ? decimal(preco_recebido).minus(preco) : decimal('0');
  return [
    quantidade === 0
      ? 'Não foi pedido'
      : !units.isZero() && `${formatQuantity(units.abs())} a ${units.gt(0) ? 'mais' : 'menos'}`,
    !price.isZero() && `${formatMoney(price.abs())} mais ${price.gt(0) ? 'caro' : 'barato'}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const COLUMNS: Column<PurchaseOrderLine & { difference?: string }>[] = [
  column.text('produto', 'Produto', { tooltipField: 'produto' }),
  column.quantity('quantidade', 'Pedido', { role: 'main', width: 76 }),
  column.quantity('recebido', 'Recebido', { role: 'main', width: 86 }),
  column.money('preco', 'Preço', { width: 86 }),
  column.money('preco_recebido', 'Custo na nota', { width: 110 }),
  column.text('difference', 'Diferença', { width: 240, cellClassRules: { caution: ({ value }) => Boolean(value) } }),
];

export function OrderDialog({ orderId: ordem_id, onClose }: { orderId: number; onClose: () => void }): ReactNode {
  const mayCancel = useRights().can(permissionFor(ordersScreen, 'cancelar'));
  const query = useApi(ordersContract.read, { ordem_id });
  const cancellation = useCommand(ordersContract.cancel);
  const { pedido: order, lista } = query.data ?? {};
  const question = {
    title: `Cancelar o pedido ${ordem_id}?`,
    message: 'O que ainda não chegou volta a ser sugerido. Avise o fornecedor.',
    yes: 'SIM',
    no: 'Voltar',
    dangerous: true,
  };
  return (
    <Dialog title={`Pedido ${ordem_id}${order ? ` · ${order.fornecedor}` : ''}`} size={960} onClose={onClose}>
      {order && (
        <Group gap="xl" mb="sm" align="flex-start">
          <Fact label="Situação">
            <OrderBadge value={order.situacao} />
          </Fact>
          <Fact label="Loja">{order.fantasia}</Fact>
          <Fact label={`Confirmado por ${order.usuario}`}>{formatInstant(order.confirmada_em, order.fuso)}</Fact>
          <Fact label="Vale até">{formatInstant(order.expira_em, order.fuso)}</Fact>
          <Fact label="Pedido">{formatMoney(order.valor)}</Fact>
          <Fact label="Recebido">{formatMoney(order.valor_recebido)}</Fact>
          <Fact label="Notas">{order.notas}</Fact>
        </Group>
      )}
      <DataGrid
        label="Produtos do pedido"
        columns={COLUMNS}
        rows={lista?.map((line) => ({ ...line, difference: order?.notas ? differenceOf(line) : undefined }))}
        rowId={({ produto_id }) => produto_id}
        source={query}
        height={(lista?.length ?? 0) > 11 ? 440 : undefined}
      />
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          mayCancel &&
          (order?.situacao === 'Aberto' || order?.situacao === 'Parcial') && (
            <Button
              variant="subtle"
              color="red"
              loading={cancellation.busy}
              onClick={() => cancellation.run({ ordem_id }, question)}
            >
              Cancelar pedido
            </Button>
          )
        }
      >
        <DocumentButton
          variant="filled"
          title={`Pedido ${ordem_id}`}
          endpoint={ordersContract.print}
          input={{ ordem_id }}
        >
          Imprimir
        </DocumentButton>
      </DialogFooter>
    </Dialog>
  );
}
