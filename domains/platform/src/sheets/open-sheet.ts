import { type CellObject, read, SSF, type WorkSheet } from '@e965/xlsx';
import type { IsoDate } from '@webgestor/core';
import { decodeText } from '@webgestor/core/xml';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { type Refusal, refusal } from '../endpoints/refusal.ts';
import { SHEET_LIMITS } from './sheets.contract.ts';
import Papa from 'papaparse';

/** What a spreadsheet holds in a cell: text, a number, a day, or a fault such as `#N/D`. */
export type Cell = string | number | { date: IsoDate } | { fault: string } | undefined;

/** One way to see a file as rows: a tab of a workbook, or a text file cut at one separator. */
export interface Grid {
  tab?: string;
  /** Only the first rows, when `count` is given. It refuses a file that cannot be read to its end. */
  rows(count?: number): Cell[][];
}

const NOT_A_SHEET = 'O arquivo não é uma planilha. Envie um .xlsx, .xls ou CSV.';

const unreadable = (message: string): Refusal => refusal('unreadable-sheet', message);

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function textGrids(whole: string): Grid[] {
  // eslint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z
  const text = whole.replace(/\r\n?/g, '\n').replace(/\x1a\s*$/, '');
  return [';', '\t', ',', '|'].map((delimiter) => ({
    rows(count) {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: count });
      const broken = errors.find(({ type }) => type === 'Quotes');
      if (broken && count === undefined)
        throw unreadable(`Há aspas sem fechamento na linha ${(broken.row ?? 0) + 1}. Corrija-as e envie de novo.`);
      return data;
    },
  }));
}

function cellOf(cell: CellObject | undefined, epoch: IsoDate): Cell {
  if (cell === undefined) return undefined;
  const { t: type, v: value, z: format } = cell;
  if (type === 'e') return { fault: 'A célula tem um erro de fórmula.' };
  if (value === undefined) return cell.f ? { fault: 'A célula tem uma fórmula sem resultado.' } : undefined;
  if (value instanceof Date) return { date: value.toISOString().slice(0, 10) };
  if (typeof value !== 'number') return String(value);
  if (typeof format !== 'string' || format === 'General') return value;
  if ((SSF as { is_date(format: string): boolean }).is_date(format))
    return value >= 0 && value < 2_900_000
      ? { date: new Date(Date.parse(epoch) + Math.floor(value) * 86_400_000).toISOString().slice(0, 10) }
      : { fault: 'Data Inválida!' };
  // A cell that shows 15% holds 0.15, and one that shows 0012 holds 12.
  if (format.replace(/"[^"]*"|\\./g, '').includes('%')) return value * 100;
  return /^0{2,}$/.test(format) && Number.isSafeInteger(value) && value >= 0
    ? String(value).padStart(format.length, '0')
    : value;
}

/** Small enough that one step of inflating cannot make much. */
const ZIP_STEP = 16 * 1024;

/** What a ZIP expands to, counted until it passes a limit. Its directory may understate that, so it is not believed. */
function expandedSize(zip: Uint8Array, limit: number): number {
  let [declared, inflated] = [0, 0];
  unzipSync(zip, { filter: ({ originalSize }) => ((declared += originalSize), false) });
  const reader = new Unzip((entry) => {
    entry.ondata = (_error, chunk) => void (inflated += chunk?.length ?? 0);
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length && Math.max(declared, inflated) <= limit; at += ZIP_STEP)
    reader.push(zip.subarray(at, at + ZIP_STEP));
  return Math.max(declared, inflated);
}

/** A workbook is a ZIP, which may hold far more than its size suggests. */
function refuseBomb(zip: Uint8Array): void {
  if (expandedSize(zip, SHEET_LIMITS.expandedBytes) > SHEET_LIMITS.expandedBytes)
    throw refusal('too-large', 'A planilha é grande demais depois de aberta. Divida-a em partes.', { status: 413 });
}

function workbookGrids(content: Uint8Array | string): Grid[] {
  try {
    if (typeof content !== 'string' && startsWith(content, 0x50, 0x4b)) refuseBomb(content);
    const type = typeof content === 'string' ? 'string' : 'array';
    const options = {
      dense: true,
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      sheetStubs: true,
      WTF: false,
    };
    const book = read(content, { type, ...options, sheetRows: SHEET_LIMITS.rows + 1000 });
    const epoch = book.Workbook?.WBProps?.date1904 ? '1904-01-01' : '1899-12-30';
    return book.SheetNames.map((tab) => {
      const sheet: WorkSheet | undefined = book.Sheets[tab];
      if (!sheet) throw new Error('A tab could not be read');
      const data = (sheet['!data'] ?? []) as (CellObject[] | undefined)[];
      return {
        tab,
        rows: (count) => Array.from(data.slice(0, count), (row = []) => Array.from(row, (cell) => cellOf(cell, epoch))),
      };
    });
  } catch (error) {
    if (error instanceof Error && error.name === 'Refusal') throw error;
    if (/password|encrypt/i.test(String(error)))
      throw unreadable('A planilha é protegida por senha. Salve-a sem a senha.');
    throw unreadable('A planilha está danificada ou incompleta. Salve-a de novo como .xlsx ou CSV.');
  }
}

/** Tells a file's format by its content, since old systems call anything `.xls`. */
export function openSheet(bytes: Uint8Array): Grid[] {
  if (startsWith(bytes, 0x50, 0x4b) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) return workbookGrids(bytes);
  const text = decodeText(bytes);
  if (text === null) throw unreadable(NOT_A_SHEET);
  if (text.trim() === '') throw unreadable('O arquivo está vazio.');
  if (/^\s*<[^]{0,4000}<(table|Workbook)\b|^\s*<table\b/i.test(text)) return workbookGrids(text);
  // eslint-disable-next-line no-control-regex -- no text file holds these
  if (/^\s*(%PDF|<\?xml|[[{]\s*["{])|[\0-\x08]/.test(text)) throw unreadable(NOT_A_SHEET);
  return textGrids(text);
}
