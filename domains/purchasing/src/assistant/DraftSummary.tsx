import { Anchor, Group, Stack, Text } from '@mantine/core';
import { indexBy, type OutputOf, pluralise } from '@webgestor/contract';
import { formatMoney, formatQuantity } from '@webgestor/core';
import { transfersScreen } from '@webgestor/inventory/contract';
import { linkTo, useApi, useRights } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '../analysis/suggestion.ts';
import { assistantContract, type DraftItem } from './assistant.contract.ts';
import { Mark } from './draft-columns.tsx';
import { type DraftRow, ROW_MARKS } from './draft-rows.ts';
import { orderValue } from './order-value.ts';

function arithmeticOf(row: DraftRow | undefined): string {
  if (!row)
    return 'Escolha um produto para ver a conta da sugestão. Na coluna Pedir, digite a quantidade e tecle Enter.';
  if (row.lojas)
    return 'Soma das lojas. Abra a linha para ver a conta de cada uma, ou escolha uma loja para alterar a quantidade.';
  const typed = row.digitado ? ` Vale a quantidade informada: ${row.pedido_qtpedido}.` : '';
  return (row.calculo ? explain(row.calculo) : 'A análise não viu vendas nem estoque mínimo deste produto.') + typed;
}

type Spare = OutputOf<typeof assistantContract.spareStock>['lista'][number];

function TransferHint({
  storeId,
  ordered,
  spare,
}: {
  storeId: number;
  ordered: readonly DraftItem[];
  spare: Map<number, Spare>;
}): ReactNode {
  const count = ordered.filter(({ produto_id }) => spare.has(produto_id)).length;
  return (
    useRights().can(transfersScreen.name) &&
    count > 0 && (
      <Anchor
        component={Link}
        size="xs"
        underline="always"
        to={`${linkTo(transfersScreen)}?ver=sugestoes&loja=${storeId}`}
      >
        {pluralise(count, 'sobra', 'sobram')} em outras lojas
      </Anchor>
    )
  );
}

const LEGEND = (
  <Group gap="sm">
    {ROW_MARKS.map((mark) => (
      <Text key={mark.kind} size="xs" c="dimmed">
        <Mark {...mark} /> {mark.label}
      </Text>
    ))}
  </Group>
);

interface SummaryProps {
  storeId: number;
  ordered: readonly DraftItem[];
  row: DraftRow | undefined;
}

export function DraftSummary({ storeId, ordered, row }: SummaryProps): ReactNode {
  // Read once, or every quantity that is typed would have it worked out again.
  const surplus = useApi(assistantContract.spareStock, storeId ? { filial_id: storeId } : null, { once: true }).data;
  const spare = useMemo(() => indexBy(surplus?.lista ?? [], ({ produto_id }) => produto_id), [surplus]);
  const elsewhere = row && row.pedido_qtpedido > 0 && spare.get(row.produto_id);
  const value = useMemo(() => orderValue(ordered), [ordered]);
  const units = ordered.reduce((total, { pedido_qtpedido }) => total + pedido_qtpedido, 0);
  const unpriced = ordered.filter(({ valor_ult_compra }) => valor_ult_compra === null).length;
  return (
    <Group gap="lg" px="sm" pb={8} wrap="nowrap" align="flex-end" className="ruled">
      <Stack gap={4} flex={1} miw={0}>
        <Text size="sm" mih={41} role="status" aria-label="Conta da sugestão" c={row ? undefined : 'dimmed'}>
          {arithmeticOf(row)}
          {elsewhere && (
            <b>{` ${elsewhere.origem} tem ${formatQuantity(elsewhere.quantidade)} de sobra para transferir.`}</b>
          )}
        </Text>
        {LEGEND}
      </Stack>
      <Stack gap={0} flex="none" align="flex-end">
        <TransferHint storeId={storeId} ordered={ordered} spare={spare} />
        <div className="figure" role="status" aria-label="Valor do pedido">
          <Text size="xs" c="dimmed">
            {pluralise(ordered.length, 'produto')}
            {unpriced > 0 && ` (${unpriced} sem custo)`} · {pluralise(units, 'unidade')}
          </Text>{' '}
          <Text fz={18} fw={640} lh={1.3}>
            {formatMoney(value)}
          </Text>
        </div>
      </Stack>
    </Group>
  );
}
