import { type CellKind, cellText, type CellValue, isFigure, rowsWithTotals, type Table } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { chunk } from 'es-toolkit';
import Papa from 'papaparse';
import { startXlsx } from './xlsx-writer.ts';

function toXlsx(table: Table): Uint8Array {
  const [first = [], ...rest] = chunk(table.rows, 1000);
  const sheet = startXlsx({ ...table, rows: first });
  for (const rows of rest) sheet.add(rows);
  return sheet.finish();
}

/** Excel would run such a text as a formula, or turn it into a number or a date. After a tab it stays text. */
const NOT_PLAIN_TEXT = /^\s*[=+\-@]|^[\d\s.,:/%eE-]+$|^\d+[/-][a-z]{3}$/;

function csvCell(kind: CellKind, value: CellValue): string {
  const text = cellText(kind, value) ?? '';
  if (text === '' || kind === 'date' || typeof value === 'number') return text;
  if (isFigure(kind)) {
    const figure = decimal(String(value));
    return figure.toFixed(Math.max(figure.decimalPlaces(), kind === 'quantity' ? 0 : 2)).replace('.', ',');
  }
  return NOT_PLAIN_TEXT.test(text) ? `\t${text}` : text;
}

/** As Brazilian Excel expects it: a byte order mark, semicolons and decimal commas. */
function toCsv(table: Table): Uint8Array {
  const head = table.columns.map(({ title }) => csvCell('text', title));
  const body = rowsWithTotals(table).map((row) => table.columns.map(({ field, kind }) => csvCell(kind, row[field])));
  const quotes = (cell: string): boolean => cell.startsWith('\t');
  return new TextEncoder().encode(`\uFEFF${Papa.unparse([head, ...body], { delimiter: ';', quotes })}\r\n`);
}

export function writeSheet({ table, format }: { table: Table; format: 'xlsx' | 'csv' }): Uint8Array {
  return format === 'csv' ? toCsv(table) : toXlsx(table);
}
