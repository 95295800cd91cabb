import { decimal } from '@webgestor/core';

/**
 * What a spreadsheet holds in a cell: text, a number, a fault such as `#N/D`, or a day. A day is `YYYY-MM-DD` of any
 * year, and `monthOnly` when the sheet shows it as `jun/28`. Its `time` is `HH:MM`, when the sheet shows one.
 */
export type Cell =
  string | number | { date: string; monthOnly?: boolean; time?: string } | { fault: string } | undefined;

export interface Row {
  /** As the spreadsheet numbers it. */
  line: number;
  cells: Cell[];
}

export function isFilled(cell: Cell): boolean {
  return typeof cell === 'string' ? /[^\s\p{Cc}\u200b]/u.test(cell) : cell !== undefined;
}

/** A spreadsheet keeps fifteen digits, and what lies beyond them is noise. */
export function exactly(number: number): string {
  const text = String(number);
  return /^-?\d+(\.\d{1,6})?$/.test(text) ? text : decimal(number.toFixed(Math.abs(number) < 1e5 ? 10 : 6)).toFixed();
}

/** A cell as the user sees it. Programs keep text from becoming a number by writing `="0012"` or `'0012`. */
export function textOf(cell: Cell): string {
  if (cell === undefined || cell === '') return '';
  if (typeof cell === 'number') return Math.abs(cell) < 1e21 ? exactly(cell).replace('.', ',') : String(cell);
  if (typeof cell === 'object') return 'date' in cell ? cell.date.split('-').reverse().join('/') : '#ERRO';
  return cell
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(\d+)$/, '$1$2')
    .normalize();
}

/** The day that a spreadsheet counts as `serial`. */
export function dayOfSerial(serial: number, epoch = '1899-12-30'): string {
  return new Date(Date.parse(epoch) + Math.floor(serial) * 86_400_000).toISOString().slice(0, 10);
}

/** The time of day in a spreadsheet's count of days, as `HH:MM`. */
export function timeOfSerial(serial: number): string {
  return new Date(Math.round((serial % 1) * 86_400) * 1000).toISOString().slice(11, 16);
}

export type CellReading =
  | { value: string | number | boolean | undefined }
  /** `rounded` is a long code that a spreadsheet saved in scientific notation. */
  | { problem: string; rounded?: boolean };
