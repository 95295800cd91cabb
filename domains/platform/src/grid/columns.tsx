import { Badge } from '@mantine/core';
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

export type Column<Row> = ColDef<Row>;

type ColumnOf = <Row>(field: ColDefField<Row>, headerName: string, more?: NoInfer<Column<Row>>) => Column<Row>;

/** Unknown is a dash, and zero is 0,00. */
function shownAs(
  format: (value: string) => string,
  base: Pick<ColDef, 'width' | 'minWidth' | 'flex' | 'type' | 'cellClass' | 'comparator'>,
): ColumnOf {
  return (field, headerName, more) => ({
    field,
    headerName,
    ...base,
    valueFormatter: ({ value, node }) =>
      value == null || value === '' ? (node?.rowPinned ? '' : '–') : format(String(value)),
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
    cellClass: 'tabular',
    valueFormatter: ({ value, data }) => (value instanceof Date && data ? formatInstant(value, data.fuso) : '–'),
    ...more,
  };
}

/** The kinds of column that every grid is made of. */
export const column = {
  text: shownAs(String, {
    flex: 1,
    minWidth: 140,
    comparator: (a: string | null, b: string | null) => byText.compare(a ?? '', b ?? ''),
  }),
  code: shownAs(String, { type: 'rightAligned', cellClass: 'figure', width: 86 }),
  money: shownAs(formatDecimal, { ...figure, width: 112 }),
  quantity: shownAs(formatQuantity, { ...figure, width: 90 }),
  percent: shownAs(formatPercent, { ...figure, width: 96 }),
  date: shownAs(formatDate, { cellClass: 'tabular', width: 116 }),
  taxId: shownAs(formatTaxId, { cellClass: 'tabular', width: 168 }),
  instant,
  yesOrNo,
};
