import { Badge, Button, Group, Text } from '@mantine/core';
import { productsScreen } from '@webgestor/catalog/contract';
import { permissionFor, pluralise } from '@webgestor/contract';
import { batchesInUnits, formatDate, formatQuantity, isValidDate } from '@webgestor/core';
import { DataGrid, type DataGridProps, ROW_HEIGHT, useRights, useServices } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { DraftProps } from './draft-props.ts';
import { changeFromCell, lineColumns } from './line-columns.tsx';
import { type LineRow, toLineRow } from './line-rows.ts';
import { oncePerLine } from './once-per-line.ts';

const VISIBLE_ROWS = 9;
const SHOWN_BATCHES = 3;

function Batches({ data: { source }, onEdit }: { data: LineRow; onEdit: ((line: number) => void) | null }): ReactNode {
  const { item } = source;
  const { batches } = batchesInUnits(item, source.batches, source.factor);
  return (
    <Group gap="xs" h="100%" pl={44} wrap="nowrap" role="gridcell" className="cell-strip">
      {onEdit && (
        <Button size="compact-xs" variant="default" flex="none" onClick={() => onEdit(item.line)}>
          {batches.length > 0 ? 'Editar lotes' : 'Adicionar lote'}
        </Button>
      )}
      {batches.length === 0 && (
        <Text size="xs" c="dimmed">
          A nota não informa lotes para este item.
        </Text>
      )}
      {batches.slice(0, SHOWN_BATCHES).map(({ number, quantity, expiresOn }, index) => (
        <Badge key={index} color="gray" fw={480} flex="none">
          Lote {number} · {formatQuantity(quantity)} un. · validade{' '}
          {expiresOn && isValidDate(expiresOn) ? formatDate(expiresOn) : '–'}
        </Badge>
      ))}
      {batches.length > SHOWN_BATCHES && (
        <Text size="xs" c="dimmed">
          e mais {batches.length - SHOWN_BATCHES}
        </Text>
      )}
    </Group>
  );
}

function Legend({ count }: { count: number }): ReactNode {
  return (
    <Group gap="md" px="sm" py={8} fz="xs" role="group" aria-label="Legenda">
      <Text inherit c="dimmed" mr="auto">
        {pluralise(count, 'item', 'itens')}. Os valores sublinhados podem ser editados.
      </Text>
      <Text inherit bg="var(--bad-surface)" px={6}>
        Não cadastrado
      </Text>
      <Text inherit bg="var(--caution-surface)" px={6}>
        Inativo
      </Text>
      <Text inherit c="var(--caution)">
        0,00 Preço zerado
      </Text>
      <Text inherit c="var(--bad)">
        ▲ Maior que na matriz
      </Text>
      <Text inherit c="var(--good)">
        ▼ Menor que na matriz
      </Text>
    </Group>
  );
}

export function LinesGrid({ draft, send, faultyLine }: DraftProps & { faultyLine: number | null }): ReactNode {
  const { note, options, lines, blocker } = draft;
  const { dialogs } = useServices();
  const editable = blocker === null;
  const [expanded, setExpanded] = useState<readonly number[]>([]);
  const setsPrices = useRights().can(permissionFor(productsScreen, 'precos'));
  const columns = useMemo(() => lineColumns(editable, setsPrices), [editable, setsPrices]);
  const rowOf = useMemo(() => oncePerLine(toLineRow, { note, options }), [note, options]);
  const rows = useMemo(
    () =>
      lines.map(rowOf).flatMap((row) =>
        expanded.includes(row.line)
          ? [
              { ...row, expanded: true },
              { ...row, id: `${row.id} batches`, batchesOnly: true },
            ]
          : [row],
      ),
    [lines, rowOf, expanded],
  );
  const drawing = useMemo<DataGridProps<LineRow>['options']>(
    () => ({
      isFullWidthRow: ({ rowNode }) => rowNode.data?.batchesOnly ?? false,
      fullWidthCellRenderer: Batches,
      fullWidthCellRendererParams: {
        onEdit: editable ? (line: number) => send({ type: 'OPEN_FORM', form: { name: 'batches', line } }) : null,
      },
      rowClassRules: {
        'row-bad': ({ data }) => editable && data?.lacksProduct === true,
        'row-caution': ({ data }) => data?.source.product?.prod_ativo === false,
        'row-selected': ({ data }) => data?.line === faultyLine,
      },
    }),
    [editable, send, faultyLine],
  );

  function activate({ line, batchesOnly }: LineRow, columnId: string | undefined): void {
    if (batchesOnly) send({ type: 'OPEN_FORM', form: { name: 'batches', line } });
    else if (columnId === 'batches')
      setExpanded((open) => (open.includes(line) ? open.filter((other) => other !== line) : [...open, line]));
    else if (columnId === 'name') send({ type: 'OPEN_FORM', form: { name: 'product', line } });
  }

  return (
    <DataGrid
      label="Itens da nota"
      columns={columns}
      rows={rows}
      rowId={({ id }) => id}
      height={rows.length > VISIBLE_ROWS ? `max(${ROW_HEIGHT * (VISIBLE_ROWS + 1)}px, 100vh - 420px)` : undefined}
      scrollTo={faultyLine}
      footer={<Legend count={lines.length} />}
      options={{
        ...drawing,
        readOnlyEdit: true,
        singleClickEdit: true,
        stopEditingWhenCellsLoseFocus: true,
        enterNavigatesVerticallyAfterEdit: true,
        enableCellTextSelection: false,
        onCellEditRequest: ({ data, colDef, newValue }) => {
          const change = changeFromCell(colDef.field, String(newValue ?? '').trim());
          if (typeof change === 'string') void dialogs.tell('Atenção', change);
          else send({ type: 'CHANGE_LINE', line: data.line, change });
        },
        onCellClicked: ({ data, column, event }) => {
          if (data && event?.target instanceof Element && event.target.closest('button'))
            activate(data, column.getColId());
        },
        onCellKeyDown: (press) => {
          if (press.data && press.event instanceof KeyboardEvent && press.event.key === 'Enter')
            activate(press.data, 'column' in press ? press.column.getColId() : undefined);
        },
      }}
    />
  );
}
