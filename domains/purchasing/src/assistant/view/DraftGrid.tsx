import { Anchor, Group, Stack, Text } from '@mantine/core';
import { formatMoney, formatQuantity } from '@webgestor/core';
import { transfersScreen } from '@webgestor/inventory/contract';
import { counted, groupBy, indexBy, type OutputOf } from '@webgestor/platform/contract';
import { DataGrid, type DataGridProps, linkTo, toggled, useApi, useRights } from '@webgestor/platform/web';
import type { GridOptions, IRowNode } from 'ag-grid-community';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { explain } from '../../analysis/suggestion.ts';
import { settingsContract, settingsFrom } from '../../settings/settings.contract.ts';
import { assistantContract, type DraftItem } from '../assistant.contract.ts';
import { orderValue } from '../order-value.ts';
import { draftColumns, ExpandContext, isQuantity, Mark } from './draft-columns.tsx';
import { type DraftRow, ROW_MARKS, rowIdOf, withParts } from './draft-rows.ts';

interface DraftGridProps extends Pick<DataGridProps<DraftRow>, 'source' | 'emptyHint'> {
  storeId: number;
  rows: DraftItem[] | undefined;
  ordered: readonly DraftItem[];
  focused: DraftRow | undefined;
  onFocus: (rowId: string) => void;
  onEdit?: (edit: { pedido_id: number; produto_id: number; novo_valor: number }) => void;
}

const COLOURS: GridOptions<DraftRow>['rowClassRules'] = Object.fromEntries(
  ROW_MARKS.map((mark) => [
    `order-${mark.kind}`,
    ({ data }: { data?: DraftRow }) => data !== undefined && ROW_MARKS.find(({ applies }) => applies(data)) === mark,
  ]),
);

/** Whatever the order of the products, each one's stores stay under it. */
function keepPartsTogether({ nodes }: { nodes: IRowNode<DraftRow>[] }): void {
  const parts = groupBy(
    nodes.filter(({ data }) => data?.isPart),
    ({ data }) => data?.produto_id,
  );
  if (parts.size === 0) return;
  const sorted = nodes
    .filter(({ data }) => !data?.isPart)
    .flatMap((node) => [node, ...(parts.get(node.data?.produto_id) ?? [])]);
  for (const [index, node] of sorted.entries()) nodes[index] = node;
}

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
        {counted(count, 'sobra', 'sobram')} em outras lojas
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
  fault: string | null;
}

function Summary({ storeId, ordered, row, fault }: SummaryProps): ReactNode {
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
        <Text
          size="sm"
          mih={41}
          role="status"
          aria-label="Conta da sugestão"
          className={fault ? 'bad' : undefined}
          c={row || fault ? undefined : 'dimmed'}
        >
          {fault ?? arithmeticOf(row)}
          {!fault && elsewhere && (
            <b>{` ${elsewhere.origem} tem ${formatQuantity(elsewhere.quantidade)} de sobra para transferir.`}</b>
          )}
        </Text>
        {LEGEND}
      </Stack>
      <Stack gap={0} flex="none" align="flex-end">
        <TransferHint storeId={storeId} ordered={ordered} spare={spare} />
        <div className="figure" role="status" aria-label="Valor do pedido">
          <Text size="xs" c="dimmed">
            {counted(ordered.length, 'produto')}
            {unpriced > 0 && ` (${unpriced} sem custo)`} · {counted(units, 'unidade')}
          </Text>{' '}
          <Text fz={18} fw={640} lh={1.3}>
            {formatMoney(value)}
          </Text>
        </div>
      </Stack>
    </Group>
  );
}

export function DraftGrid({ storeId, rows, ordered, focused, onFocus, onEdit, ...grid }: DraftGridProps): ReactNode {
  const stored = useApi(settingsContract.read, {}).data?.lista;
  const [expanded, setExpanded] = useState<ReadonlySet<number>>(new Set());
  const [fault, setFault] = useState<string | null>(null);
  const isEditable = onEdit !== undefined;
  const columns = useMemo(
    () => draftColumns(stored && settingsFrom(stored), isEditable ? setFault : undefined),
    [stored, isEditable],
  );
  const shown = useMemo(() => rows && withParts(rows, expanded), [rows, expanded]);
  const toggle = useCallback(
    (id: number) => setExpanded((before) => new Set(toggled([...before], [id], !before.has(id)))),
    [],
  );

  return (
    <ExpandContext value={toggle}>
      <DataGrid<DraftRow>
        label="Produtos do pedido"
        {...grid}
        columns={columns}
        rows={shown}
        rowId={rowIdOf}
        height="max(300px, 100dvh - 356px)"
        selection={{ row: focused, onSelect: (row) => onFocus(rowIdOf(row)) }}
        footer={<Summary storeId={storeId} ordered={ordered} row={focused} fault={fault} />}
        options={{
          rowClassRules: COLOURS,
          postSortRows: keepPartsTogether,
          suppressScrollOnNewData: true,
          readOnlyEdit: true,
          invalidEditValueMode: 'block',
          enableCellTextSelection: false,
          stopEditingWhenCellsLoseFocus: true,
          enterNavigatesVertically: true,
          enterNavigatesVerticallyAfterEdit: true,
          onCellEditingStopped: () => setFault(null),
          onCellEditRequest({ data: { pedido_id, produto_id, pedido_qtpedido }, newValue }) {
            const novo_valor = Number(newValue);
            if (pedido_id && isQuantity(newValue) && novo_valor !== pedido_qtpedido)
              onEdit?.({ pedido_id, produto_id, novo_valor });
          },
        }}
      />
    </ExpandContext>
  );
}
