import { Group, Stack, Text } from '@mantine/core';
import { pluralise } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { type ReactNode, useMemo } from 'react';
import { explain } from '../analysis/suggestion.ts';
import type { SpareOffer } from '../spare/spare.contract.ts';
import type { DraftItem } from './assistant.contract.ts';
import { Mark } from './draft-columns.tsx';
import { type DraftRow, ROW_MARKS } from './draft-rows.ts';
import { orderValue } from './order-value.ts';

function arithmeticOf(row: DraftRow | undefined): string {
  if (!row)
    return 'Escolha um produto para ver a conta da sugestão. Na coluna Pedir, digite a quantidade e tecle Enter.';
  if (row.lojas)
    return 'Soma das lojas. Abra a linha para ver a conta de cada uma, ou escolha uma loja para alterar a quantidade.';
  const source = row.digitado ? 'Vale a quantidade informada' : row.orcado && 'Pelo orçamento';
  const typed = source ? ` ${source}: ${row.pedido_qtpedido}.` : '';
  return (row.calculo ? explain(row.calculo) : 'A análise não viu vendas nem estoque mínimo deste produto.') + typed;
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
  spare: readonly SpareOffer[];
  ordered: readonly DraftItem[];
  row: DraftRow | undefined;
}

export function DraftSummary({ spare, ordered, row }: SummaryProps): ReactNode {
  const elsewhere = spare.find(
    ({ produto_id, destino_id }) => produto_id === row?.produto_id && destino_id === row.filial_id,
  );
  const value = useMemo(() => orderValue(ordered), [ordered]);
  const units = ordered.reduce((total, { pedido_qtpedido }) => total + pedido_qtpedido, 0);
  const unpriced = ordered.filter(({ valor_ult_compra }) => valor_ult_compra === null).length;
  return (
    <Group gap="lg" px="sm" pb={8} justify="flex-end" align="flex-end" className="ruled">
      <Stack gap={4} flex="1 1 260px" miw={0}>
        <Text size="sm" mih={41} role="status" aria-label="Conta da sugestão" c={row ? undefined : 'dimmed'}>
          {arithmeticOf(row)}
          {elsewhere && <b>{` ${elsewhere.origem} pode transferir ${elsewhere.quantidade}.`}</b>}
        </Text>
        {LEGEND}
      </Stack>
      <Stack gap={0} flex="none" align="flex-end">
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
