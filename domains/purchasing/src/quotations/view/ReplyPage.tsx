import { Button, Container, Group, Text } from '@mantine/core';
import { decimal, formatInstant, formatMoney, formatTaxId, parseDecimal, sum } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  dialogs,
  editable,
  Failure,
  figureEditing,
  FigureField,
  LeaveGuard,
  Page,
  useApi,
  useForm,
  useServices,
  WholeField,
} from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { type QuotationRequest, replyContract } from '../reply.contract.ts';

type Item = QuotationRequest['itens'][number];

const COLUMNS: Column<Item>[] = [
  column.code('cod_barras', 'Código de barras', { width: 140 }),
  column.text('produto', 'Produto', { minWidth: 220, tooltipField: 'produto' }),
  column.quantity('quantidade', 'Quantidade', { width: 100 }),
  editable(
    column.money<Item>('preco', 'Seu preço (R$)', {
      width: 124,
      singleClickEdit: true,
      valueParser: ({ newValue }) => typedFigure(newValue, 2),
    }),
  ),
  editable(
    column.quantity<Item>('qtd_minima', 'Qtd. mínima', {
      width: 110,
      singleClickEdit: true,
      valueParser: ({ newValue }) => typedFigure(newValue, 0),
    }),
  ),
];

/** Blank or zero is no offer. So is what cannot be read, and then the supplier is told. */
function typedFigure(typed: string | null | undefined, places: number): string | null {
  const text = typed?.replace('–', '').trim() ?? '';
  const figure = parseDecimal(text || '0');
  if (figure && figure.gte(0) && figure.lt(1e6)) return figure.gt(0) ? figure.toFixed(places) : null;
  dialogs.toast('Valor não aceito', `"${text}" não é um número como 12,50. A célula ficou em branco.`);
  return null;
}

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
        options={{
          ...figureEditing<Item>(() => undefined),
          onCellEditRequest({ data, colDef, newValue }) {
            const change =
              colDef.field === 'preco' ? { preco: newValue as string | null } : { qtd_minima: Number(newValue) };
            form.change({
              itens: rows.map((row) => (row.produto_id === data.produto_id ? { ...row, ...change } : row)),
            });
          },
        }}
      />
      <Group align="flex-end" gap="sm">
        <FigureField kind="money" label="Pedido mínimo" w={160} {...form.field('pedido_minimo')} />
        <WholeField label="Prazo de pagamento (dias)" w={190} max={365} {...form.field('prazo')} />
        <Text size="sm" ml="auto" mb={8} className="tabular" role="status">
          {priced.length} de {rows.length} com preço · <b>{formatMoney(sum(priced))}</b>
        </Text>
        <Button loading={form.busy} onClick={form.submit}>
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
