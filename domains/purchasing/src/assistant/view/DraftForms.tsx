import { Text, TextInput } from '@mantine/core';
import { ProductField, SupplierField } from '@webgestor/catalog/web';
import { addDays, decimal, formatMoney, formatQuantity, toLocalTime } from '@webgestor/core';
import { field, groupBy } from '@webgestor/platform/contract';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  FieldRow,
  FormModal,
  useApi,
  useForm,
  useServices,
  WholeField,
} from '@webgestor/platform/web';
import { useCurrentStore } from '@webgestor/stores/web';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ordersContract } from '../../orders/orders.contract.ts';
import { settingsContract } from '../../settings/settings.contract.ts';
import { type AnalysisTerms, assistantContract, MAX_QUANTITY, type Quantities } from '../assistant.contract.ts';
import { orderValue } from '../order-value.ts';
import { failingAs, type ToolProps } from './tool-props.ts';

const USUAL = { daysAnalysed: 90, daysToSupply: 15 };

export function AnalysisForm({
  last,
  choice: {
    filial_id,
    form: { sessao_id },
  },
  onClosed,
}: ToolProps & { last: AnalysisTerms | null }): ReactNode {
  const { api } = useServices();
  const store = useCurrentStore().stores.find((each) => each.filial_id === filial_id);
  const today = toLocalTime(new Date(), store?.fuso ?? 'America/Sao_Paulo').date;
  const form = useForm(
    last ?? { dataI: addDays(today, -USUAL.daysAnalysed), dataF: addDays(today, -1), dias: USUAL.daysToSupply },
    {
      confirm: false,
      validate: (values) =>
        Object.fromEntries(Object.entries(values).flatMap(([name, value]) => (value ? [] : [[name, field.REQUIRED]]))),
      warning: (errors) => (Object.keys(errors).length > 0 ? 'Por Favor Preencha Todos os Campos' : undefined),
      save: (terms) =>
        api(assistantContract.analyse, { filtros: { ...terms, filial_id, sessao_id } }).catch(
          failingAs('Erro ao Analisar o Pedido!'),
        ),
      onClosed,
    },
  );
  return (
    <FormModal title="Análise de Produtos" submitLabel="Analisar" size={560} form={form}>
      <FieldRow>
        <DateField label="Data inicial" required maxDate={today} {...form.field('dataI')} />
        <DateField label="Data final" required maxDate={today} {...form.field('dataF')} />
        <WholeField label="Dias a suprir" required data-autofocus max={365} {...form.field('dias')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        Sugere o pedido de {store?.fantasia} pelas vendas desse período. As quantidades que você digitou ficam como
        estão.
      </Text>
    </FormModal>
  );
}

const BLANK = { produto_id: 0, qtde_pedir: 1 };

export function IncludeForm({
  choice: {
    filial_id,
    form: { sessao_id },
  },
  onClosed,
}: ToolProps): ReactNode {
  const { api } = useServices();
  const [included, setIncluded] = useState(0);
  const form = useForm(BLANK, {
    confirm: false,
    validate: ({ produto_id, qtde_pedir }) => ({
      ...(!produto_id && { produto_id: field.REQUIRED }),
      ...(!qtde_pedir && { qtde_pedir: 'Informe um valor maior que zero' }),
    }),
    async save(values) {
      const { msg } = await api(assistantContract.include, { produto: { ...values, filial_id, sessao_id } }).catch(
        failingAs('Erro ao Incluir o Produto!'),
      );
      setIncluded(included + 1);
      return { msg, values: BLANK };
    },
    onClosed,
  });
  const { produto_id } = form.values;
  const stock = useApi(assistantContract.monthlyMovement, produto_id ? { produto_id, filial_id } : null).data
    ?.prod_saldo;
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => void (included > 0 && fields.current?.querySelector('input')?.focus()), [included]);
  return (
    <FormModal title="Incluir Produto" submitLabel="Incluir" size={680} form={form}>
      <div ref={fields}>
        <FieldRow>
          <ProductField key={included} label="Produto" required data-autofocus {...form.field('produto_id')} />
          <TextInput
            label="Saldo"
            w={80}
            readOnly
            tabIndex={-1}
            variant="filled"
            classNames={{ input: 'figure' }}
            value={stock ? formatQuantity(stock) : ''}
          />
          <WholeField label="Pedir" w={90} required max={MAX_QUANTITY} {...form.field('qtde_pedir')} />
        </FieldRow>
      </div>
    </FormModal>
  );
}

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
