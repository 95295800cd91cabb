import { Text } from '@mantine/core';
import { SupplierField } from '@webgestor/catalog/web';
import { groupBy } from '@webgestor/contract';
import { decimal, formatMoney } from '@webgestor/core';
import { type Column, column, DataGrid, FormModal, useApi, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ordersContract } from '../orders/orders.contract.ts';
import { settingsContract } from '../settings/settings.contract.ts';
import type { Quantities } from './assistant.contract.ts';
import { orderValue } from './order-value.ts';
import type { ToolProps } from './tool-props.ts';

const ORDER_COLUMNS: Column<Record<'id' | 'fornecedor' | 'fantasia' | 'itens' | 'valor' | 'note', string>>[] = [
  column.text('fornecedor', 'Fornecedor', { flex: 2 }),
  column.text('fantasia', 'Loja', { minWidth: 110 }),
  column.quantity('itens', 'Itens', { width: 62 }),
  column.money('valor', 'Valor', { width: 100 }),
  column.text('note', 'Aviso', { width: 180, cellClassRules: { caution: ({ value }) => Boolean(value) } }),
];

export function ConfirmForm({ choice, ordered, onClosed }: ToolProps): ReactNode {
  const { api } = useServices();
  const suppliers = useApi(settingsContract.suppliers, {}).data?.lista;
  const form = useForm<{ fornecedor_id: number | null }>(
    { fornecedor_id: null },
    {
      confirm: false,
      validate: () => ({}),
      save: (values) => api(ordersContract.confirm, { ...choice, ...values }),
      onClosed,
    },
  );
  const lines = ordered
    .flatMap(({ lojas, ...row }) => lojas ?? row)
    .filter(({ pedido_qtpedido }) => pedido_qtpedido > 0);
  const supplierOf = (line: Quantities): number | null => form.values.fornecedor_id ?? line.fornecedor_id;
  const orders = [...groupBy(lines, (line) => `${line.filial_id}/${supplierOf(line)}`)].map(([id, group]) => {
    const supplier = suppliers?.find(({ fornecedor_id }) => fornecedor_id === supplierOf(group[0]!));
    const valor = orderValue(group);
    const note = supplier
      ? decimal(valor).lt(supplier.pedido_minimo)
        ? `Mínimo de ${formatMoney(supplier.pedido_minimo)}`
        : ''
      : 'Fica no assistente';
    return {
      id,
      fornecedor: supplier?.fornecedor ?? 'Sem fornecedor',
      fantasia: group[0]!.fantasia,
      itens: String(group.length),
      valor,
      note,
    };
  });
  return (
    <FormModal title="Confirmar Pedido" submitLabel="Confirmar" size={820} form={form}>
      <SupplierField
        label="Fornecedor"
        placeholder="O último de cada produto"
        clearable
        {...form.field('fornecedor_id')}
      />
      <DataGrid
        label="Pedidos a confirmar"
        columns={ORDER_COLUMNS}
        rows={suppliers && orders}
        rowId={({ id }) => id}
        height={orders.length > 8 ? 330 : undefined}
      />
      <Text size="sm" c="dimmed">
        O que for confirmado sai da lista e abate as próximas sugestões até a nota chegar. Nada é enviado ao fornecedor.
      </Text>
    </FormModal>
  );
}
