import { formatDate, formatDecimal, formatPercent, formatQuantity, formatTaxId } from '@webgestor/core';

export const CELL_KINDS = ['text', 'code', 'money', 'quantity', 'percent', 'date', 'taxId', 'flag'] as const;

export type CellKind = (typeof CELL_KINDS)[number];

/** Figures are decimal text, and days are ISO. */
export type CellValue = string | number | boolean | null | undefined;

export interface TableColumn<Field extends string = string> {
  field: Field;
  title: string;
  kind: CellKind;
  /** In a PDF, in points. Text shares what the other columns leave. */
  width?: number;
}

/** Rows to put on paper or in a sheet. */
export interface Table<Field extends string = string> {
  columns: readonly TableColumn<Field>[];
  rows: readonly Partial<Record<Field, CellValue>>[];
  totals?: Partial<Record<Field, CellValue>>;
  /** Its title and what it covers, one phrase each. A workbook has them in a tab of their own. */
  about?: readonly string[];
}

const FORMATS: Record<CellKind, (value: string) => string> = {
  text: String,
  code: String,
  money: formatDecimal,
  quantity: formatQuantity,
  percent: formatPercent,
  date: formatDate,
  taxId: formatTaxId,
  flag: (value) => (value === 'true' || value === 'S' ? 'Sim' : 'Não'),
};

/** A value as a person reads it, or null when there is none. */
export function cellText(kind: CellKind, value: CellValue): string | null {
  return value == null || value === '' ? null : FORMATS[kind](String(value));
}

export function isFigure(kind: CellKind): boolean {
  return kind === 'money' || kind === 'quantity' || kind === 'percent';
}

/** The rows and then the totals, which say what they are in their first cell. */
export function rowsWithTotals({ columns, rows, totals }: Table): Table['rows'] {
  const label = columns.find(({ kind }) => kind === 'text' || kind === 'code');
  return totals ? [...rows, { ...(label && { [label.field]: 'Total' }), ...totals }] : rows;
}
