import { Badge } from '@mantine/core';
import type { ExportedColumn } from '@webgestor/contract';
import {
  decimal,
  formatDate,
  formatDecimal,
  formatInstant,
  formatPercent,
  formatQuantity,
  formatTaxId,
} from '@webgestor/core';
import type { ColDef, ColDefField } from 'ag-grid-community';

export interface Column<Row> extends ColDef<Row> {
  /** The row's `name` stays in view, and a phone shows the `main` figures beside it. The grid guesses both. */
  role?: 'name' | 'main';
}

type ColumnOf = <Row>(field: ColDefField<Row>, headerName: string, more?: NoInfer<Column<Row>>) => Column<Row>;

/** Unknown is a dash, and zero is 0,00. */
function shownAs(
  kind: ExportedColumn['tipo'],
  format: (value: string) => string,
  base: Pick<ColDef, 'width' | 'minWidth' | 'flex' | 'type' | 'cellClass' | 'comparator'>,
): ColumnOf {
  return (field, headerName, more) => ({
    field,
    headerName,
    ...base,
    context: { kind },
    valueFormatter: ({ value, node }) =>
      value == null || value === '' ? (node?.rowPinned && value !== null ? '' : '–') : format(String(value)),
    ...(more?.width && { flex: 0, minWidth: 40 }),
    ...more,
  });
}

function byFigure(first: string | null, second: string | null): number {
  return first === null || second === null
    ? Number(second === null) - Number(first === null)
    : decimal(first).comparedTo(second);
}

const figure = { type: 'rightAligned', cellClass: 'figure', comparator: byFigure };
const byText = new Intl.Collator('pt-BR', { numeric: true });

const yesOrNo: ColumnOf = (field, headerName, more) => ({
  field,
  headerName,
  width: 100,
  context: { kind: 'flag' },
  cellRenderer: ({ value }: { value: boolean }) => (
    <Badge color={value ? 'green' : 'gray'}>{value ? 'Sim' : 'Não'}</Badge>
  ),
  ...more,
});

/** An instant, on the clock of the row's own zone. */
function instant<Row extends { fuso: string }>(
  field: ColDefField<Row>,
  headerName: string,
  more?: NoInfer<Column<Row>>,
): Column<Row> {
  return {
    field,
    headerName,
    width: 144,
    context: { kind: 'instant' },
    cellClass: 'tabular',
    valueFormatter: ({ value, data }) => (value instanceof Date && data ? formatInstant(value, data.fuso) : '–'),
    ...more,
  };
}

/** A coded value, shown and exported by its name. */
function choice<Row>(
  field: ColDefField<Row>,
  headerName: string,
  names: Record<string, string>,
  more?: NoInfer<Column<Row>>,
): Column<Row> {
  return shownAs('text', (value) => names[value] ?? value, { flex: 1, minWidth: 100 })(field, headerName, {
    refData: names,
    ...more,
  });
}

/** A column that the grid leaves out for a user who lacks the permission. */
export function guardedColumn<Row>(permission: string, declared: Column<Row>): Column<Row> {
  return { ...declared, context: { ...(declared.context as object), permission } };
}

export function isColumnAllowed<Row>({ context }: Column<Row>, permissions: readonly string[]): boolean {
  const permission = (context as { permission?: string } | undefined)?.permission;
  return !permission || permissions.includes(permission);
}

/** For a column of long texts, whose row grows to show all of one. */
export const WRAPPED = { wrapText: true, autoHeight: true, cellClass: 'cell-wrapped' };

/** The kinds of column that every grid is made of. */
export const column = {
  text: shownAs('text', String, {
    flex: 1,
    minWidth: 140,
    comparator: (a: string | null, b: string | null) => byText.compare(a ?? '', b ?? ''),
  }),
  code: shownAs('code', String, { type: 'rightAligned', cellClass: 'figure', width: 86 }),
  money: shownAs('money', formatDecimal, { ...figure, width: 112 }),
  quantity: shownAs('quantity', formatQuantity, { ...figure, width: 90 }),
  percent: shownAs('percent', formatPercent, { ...figure, width: 96 }),
  date: shownAs('date', formatDate, { cellClass: 'tabular', width: 116 }),
  taxId: shownAs('taxId', formatTaxId, { cellClass: 'tabular', width: 168 }),
  instant,
  yesOrNo,
  choice,
};
