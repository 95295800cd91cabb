import { Button, Container, Group, Text } from '@mantine/core';
import { decimal, formatInstant, formatMoney, formatTaxId, sum } from '@webgestor/core';
import {
  column,
  type Column,
  DataGrid,
  editable,
  Failure,
  figureEditing,
  FigureField,
  LeaveGuard,
  Page,
  useApi,
  useForm,
  useServices,
  whenFinished,
  WholeField,
  WRAPPED,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { type QuotationRequest, replyContract } from './reply.contract.ts';

type Item = QuotationRequest['itens'][number];

/** The first three fit a phone. */
const COLUMNS: Column<Item>[] = [
  column.text('produto', 'Produto', { minWidth: 150, ...WRAPPED }),
  column.quantity('quantidade', 'Qtd.', { role: 'main', width: 68 }),
  editable(
    column.money<Item>('preco', 'Seu preço (R$)', { role: 'main', width: 116, singleClickEdit: true }),
    undefined,
    {
      max: 999_999,
    },
  ),
  editable(column.quantity<Item>('qtd_minima', 'Qtd. mínima', { width: 110, singleClickEdit: true }), undefined, {
    kind: 'whole',
    max: 999_999,
  }),
  column.code('cod_barras', 'Código de barras', { width: 140 }),
];

function ReplyForm({ token, request }: { token: string; request: QuotationRequest }): ReactNode {
  const { api } = useServices();
  const { itens, pedido_minimo, prazo } = request;
  const form = useForm(
    { itens, pedido_minimo, prazo },
    {
      confirm: false,
      validate: () => ({}),
      save: async (values) => ({
        ...(await api(replyContract.save, { ...values, pedido_minimo: values.pedido_minimo || '0', token })),
        values,
      }),
    },
  );
  const rows = form.values.itens;
  const priced = rows.flatMap(({ preco, quantidade }) => (preco ? decimal(preco).times(quantidade) : []));
  return (
    <Page
      title={`Cotação ${request.nome}`}
      subtitle={`De ${request.rede} (${request.responsavel}) para ${request.fornecedor}. Responda até ${formatInstant(request.expira_em, request.fuso)}.`}
    >
      <Text size="sm">
        Informe o preço de uma unidade, com descontos e impostos, e deixe em branco o que não tiver. Entrega em:{' '}
        {request.lojas.map(({ fantasia, cnpj }) => `${fantasia} (${formatTaxId(cnpj)})`).join(', ')}.
      </Text>
      <DataGrid<Item>
        label="Produtos a cotar"
        columns={COLUMNS}
        rows={rows}
        rowId={({ produto_id }) => produto_id}
        height={rows.length > 10 ? 'max(300px, 100dvh - 260px)' : undefined}
        options={figureEditing<Item>(({ produto_id }, name, figure) => {
          // A blank or zero price means that the supplier makes no offer.
          const change =
            name === 'preco'
              ? { preco: figure?.gt(0) ? figure.toFixed(2) : null }
              : { qtd_minima: figure?.toNumber() ?? 0 };
          form.change({ itens: rows.map((row) => (row.produto_id === produto_id ? { ...row, ...change } : row)) });
        })}
      />
      <Group align="flex-end" gap="sm">
        <FigureField kind="money" label="Pedido mínimo" w={160} {...form.field('pedido_minimo')} />
        <WholeField label="Prazo de pagamento (dias)" w={190} max={365} {...form.field('prazo')} />
        <Text size="sm" ml="auto" mb={8} className="tabular" role="status">
          {priced.length} de {rows.length} com preço · <b>{formatMoney(sum(priced))}</b>
        </Text>
        <Button loading={form.busy} onClick={whenFinished(form.submit)}>
          Enviar preços
        </Button>
      </Group>
      <LeaveGuard unsaved={form.unsaved} />
    </Page>
  );
}

/** What a supplier's private link opens. It needs no sign-in. */
export function ReplyPage(): ReactNode {
  const token = useLocation().hash.slice(1, 101) || '-';
  const { data, error, refetch, isPlaceholderData } = useApi(replyContract.open, { token }, { once: true });
  return (
    <Container component="main" size={1000} py="md">
      {error && <Failure error={error} retry={refetch} />}
      {data && !isPlaceholderData && <ReplyForm key={token} token={token} request={data} />}
    </Container>
  );
}
