import { groupBy } from '@webgestor/contract';
import { DataGrid, type DataGridProps, toggled, useApi } from '@webgestor/ui';
import type { GridOptions, IRowNode } from 'ag-grid-community';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { settingsContract, settingsFrom } from '../settings/settings.contract.ts';
import type { SpareOffer } from '../spare/spare.contract.ts';
import type { DraftItem } from './assistant.contract.ts';
import { draftColumns, ExpandContext } from './draft-columns.tsx';
import { type DraftRow, ROW_MARKS, rowIdOf, withParts } from './draft-rows.ts';
import { DraftSummary } from './DraftSummary.tsx';
import { quantityEditing } from './retyping.ts';

interface DraftGridProps extends Pick<DataGridProps<DraftRow>, 'source' | 'emptyHint'> {
  spare: readonly SpareOffer[];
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

export function DraftGrid({ spare, rows, ordered, focused, onFocus, onEdit, ...grid }: DraftGridProps): ReactNode {
  const stored = useApi(settingsContract.read, {}).data?.lista;
  const [expanded, setExpanded] = useState<ReadonlySet<number>>(new Set());
  const isEditable = onEdit !== undefined;
  const columns = useMemo(() => draftColumns(stored && settingsFrom(stored), isEditable), [stored, isEditable]);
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
        height={`max(300px, 100dvh - ${spare.length > 0 ? 406 : 356}px)`}
        selection={{ row: focused, onSelect: (row) => onFocus(rowIdOf(row)) }}
        footer={<DraftSummary spare={spare} ordered={ordered} row={focused} />}
        options={{
          rowClassRules: COLOURS,
          postSortRows: keepPartsTogether,
          suppressScrollOnNewData: true,
          enterNavigatesVertically: true,
          ...quantityEditing(({ pedido_id, produto_id }, units) => {
            if (pedido_id) onEdit?.({ pedido_id, produto_id, novo_valor: units?.toNumber() ?? 0 });
          }),
        }}
      />
    </ExpandContext>
  );
}
