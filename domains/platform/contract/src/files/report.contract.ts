import { z } from 'zod';
import * as field from '../endpoints/fields.ts';
import { CELL_KINDS, type CellKind } from './table.ts';

export const reportColumn = z.object({
  field: z.string(),
  title: z.string(),
  kind: z.enum(CELL_KINDS),
  /** Its total is the sum of its rows. */
  summed: z.boolean().optional(),
  /** It is left out while its total is zero. */
  rare: z.boolean().optional(),
  /** A phone shows it beside the row's name, in place of the first amount. */
  main: z.boolean().optional(),
  /** It is left out for those who lack this. */
  permission: z.string().optional(),
});

export type ReportColumn = z.output<typeof reportColumn>;

type ColumnMaker = (field: string, title: string, more?: Partial<ReportColumn>) => ReportColumn;

const ofKind =
  (kind: CellKind, summed?: true): ColumnMaker =>
  (name, title, more) => ({ field: name, title, kind, summed, ...more });

/** An `amount` and a `count` are summed, while a `price` and a `number` are not. */
export const columnOf = {
  text: ofKind('text'),
  code: ofKind('code'),
  date: ofKind('date'),
  taxId: ofKind('taxId'),
  amount: ofKind('money', true),
  price: ofKind('money'),
  count: ofKind('quantity', true),
  number: ofKind('quantity'),
  percent: ofKind('percent'),
};

export const reportCell = z.union([z.string(), z.number(), z.null()]);
export const reportTotals = z.record(z.string(), z.string().nullable());

export type ReportRow = Record<string, z.output<typeof reportCell>>;
export type ReportTotals = z.output<typeof reportTotals>;

/** `ordem` is a column's field, after a minus sign for the highest first. */
export const reportOrder = { ordem: field.text(60).optional() };

/** `registros` counts the rows of every page, and `somas` has the totals under their columns' fields. */
export const reportPage = z.object({
  lista: z.array(z.record(z.string(), reportCell)),
  registros: z.int(),
  somas: reportTotals,
});

export type ReportPage = z.output<typeof reportPage>;

export const REPORT_PAGE_SIZE = 20;

export function shownColumns(columns: readonly ReportColumn[], totals: ReportTotals): ReportColumn[] {
  return columns.filter((column) => !column.rare || /[1-9]/.test(totals[column.field] ?? ''));
}
