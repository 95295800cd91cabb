import { decimal } from '@webgestor/core';
import Papa from 'papaparse';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { type CellKind, cellText, type CellValue, isFigure, rowsWithTotals, type Table } from './table.ts';

const NUMBER_FORMATS: Partial<Record<CellKind, string>> = { money: '#,##0.00', percent: '0.00"%"' };

function xlsxCell(kind: CellKind, value: CellValue): Cell {
  const text = cellText(kind, value);
  if (text === null) return null;
  if (kind === 'date') return { type: Date, value: new Date(`${String(value)}T00:00:00Z`), format: 'dd/mm/yyyy' };
  if (isFigure(kind) || typeof value === 'number')
    return { type: Number, value: Number(value), format: NUMBER_FORMATS[kind] };
  return { type: String, value: text, format: '@' };
}

function toXlsx(table: Table): Promise<Uint8Array> {
  const { columns, rows, totals } = table;
  const head = columns.map(({ title, kind }): Cell => ({
    value: title,
    fontWeight: 'bold',
    backgroundColor: '#E8F7F4',
    align: isFigure(kind) ? 'right' : 'left',
  }));
  const body = rowsWithTotals(table).map((row) => columns.map(({ field, kind }) => xlsxCell(kind, row[field])));
  if (totals) body.push(body.pop()!.map((cell) => cell && Object.assign(cell, { fontWeight: 'bold' })));
  const sample = [...rows.slice(0, 500), totals ?? {}];
  const widths = columns.map(({ field, kind, title }) => ({
    width: Math.min(60, 3 + Math.max(title.length, ...sample.map((row) => cellText(kind, row[field])?.length ?? 0))),
  }));
  return writeExcelFile([head, ...body], { sheet: 'Dados', columns: widths, stickyRowsCount: 1 }).toBuffer();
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

export async function writeSheet({ table, format }: { table: Table; format: 'xlsx' | 'csv' }): Promise<Uint8Array> {
  return format === 'csv' ? toCsv(table) : toXlsx(table);
}
