import { type CellObject, read, SSF, type WorkSheet } from '@e965/xlsx';
import { MOST_ROWS_READ, type Refusal, refusal, tooManyRows } from '@webgestor/contract';
import { decodeText } from '@webgestor/core/xml';
import { type Cell, dayOfSerial, isFilled, type Row, timeOfSerial } from './cells.ts';
import { scanWorkbook } from './scan-workbook.ts';
import { checkCellCount, rowMeter } from './sheet-size.ts';
import { textRows } from './text-rows.ts';

/** One way to see a file as rows: a tab of a workbook, or a text file cut at one separator. */
export interface Grid {
  tab?: string;
  /** The first rows that are not blank. */
  rows(count: number): Row[];
}

const NOT_A_SHEET = 'O arquivo não é uma planilha. Envie um .xlsx, .xls ou CSV.';

const unreadable = (message: string): Refusal => refusal('unreadable-sheet', message);

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** Stops counting once past the limit. */
function checkOccurrences(text: string, pattern: RegExp): void {
  for (let count = 1; pattern.test(text); count += 1) checkCellCount(count);
}

function textGrids(whole: string): Grid[] {
  for (const separator of [/;/g, /\t/g, /,/g, /\|/g, /\r\n?|\n/g]) checkOccurrences(whole, separator);
  const text = whole.replace(/\r\n?/g, '\n');
  return [';', '\t', ',', '|'].map((delimiter) => ({ rows: (count) => textRows(text, delimiter, count) }));
}

function cellOf(cell: CellObject | undefined, epoch: string): Cell {
  if (cell === undefined) return undefined;
  const { t: type, v: value, z: format } = cell;
  if (type === 'e') return { fault: 'A célula tem um erro de fórmula.' };
  if (value === undefined) return cell.f ? { fault: 'A célula tem uma fórmula sem resultado.' } : undefined;
  if (value instanceof Date) return cellOf({ t: 'n', v: value.getTime() / 86_400_000 + 25_569, z: 'd' }, '1899-12-30');
  if (typeof value !== 'number') return String(value);
  if (typeof format !== 'string' || format === 'General') return value;
  const symbols = format.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '');
  if ((SSF as { is_date(format: string): boolean }).is_date(format))
    return value >= 0 && value < 2_900_000
      ? {
          date: dayOfSerial(value, epoch),
          monthOnly: !/d/i.test(symbols),
          ...(/h/i.test(symbols) && { time: timeOfSerial(value) }),
        }
      : { fault: 'A célula tem formato de data, e não é uma data.' };
  // A cell that shows 15% holds 0.15, and one that shows 0012 holds 12.
  if (symbols.includes('%')) return value * 100;
  return /^0{2,}$/.test(format) && Number.isSafeInteger(value) && value >= 0
    ? String(value).padStart(format.length, '0')
    : value;
}

/** This many blank rows are taken as the end of a tab whose format cannot be scanned beforehand. */
const BLANK_RUN = 1000;

function workbookGrids(content: Uint8Array | string): Grid[] {
  try {
    const isZip = typeof content !== 'string' && startsWith(content, 0x50, 0x4b);
    const lastRow = Math.max(isZip ? scanWorkbook(content) : 0, MOST_ROWS_READ);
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
    const book = read(content, { type, ...options, sheetRows: lastRow + BLANK_RUN });
    const epoch = book.Workbook?.WBProps?.date1904 ? '1904-01-01' : '1899-12-30';
    return book.SheetNames.map((tab) => {
      const sheet: WorkSheet | undefined = book.Sheets[tab];
      if (!sheet) throw new Error('A tab could not be read');
      const data = (sheet['!data'] ?? []) as (CellObject[] | undefined)[];
      function rows(count: number): Row[] {
        const found: Row[] = [];
        const measure = rowMeter();
        for (let line = 1; line <= data.length && found.length < count; line += 1) {
          const cells = Array.from(data[line - 1] ?? [], (cell) => cellOf(cell, epoch));
          if (!cells.some(isFilled)) continue;
          measure(cells);
          found.push({ line, cells });
        }
        if ((found.at(-1)?.line ?? 0) > lastRow) throw tooManyRows();
        return found;
      }
      return { tab, rows };
    });
  } catch (error) {
    if (error instanceof Error && error.name === 'Refusal') throw error;
    if (/password|encrypt/i.test(String(error)))
      throw unreadable('A planilha é protegida por senha. Salve-a sem a senha.');
    throw unreadable('A planilha está danificada ou incompleta. Salve-a de novo como .xlsx ou CSV.');
  }
}

/** Pictures and archives are full of control characters. A text file may have a stray one, and NULs that pad a value. */
function isBinary(text: string): boolean {
  // eslint-disable-next-line no-control-regex -- these are what it looks for
  return (text.slice(0, 4000).match(/[\x01-\x08]/g)?.length ?? 0) > Math.min(text.length, 4000) / 100 + 1;
}

/** Tells a file's format by its content, since old systems call anything `.xls`. */
export function openSheet(bytes: Uint8Array): Grid[] {
  if (startsWith(bytes, 0x50, 0x4b) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) return workbookGrids(bytes);
  const text = decodeText(bytes);
  if (text.trim() === '') throw unreadable('O arquivo está vazio.');
  if (/^\s*<[^]{0,4000}<(table|Workbook)\b|^\s*<table\b/i.test(text)) return workbookGrids(text);
  if (/^\s*(%PDF|<\?xml|[[{]\s*["{])/.test(text) || isBinary(text)) throw unreadable(NOT_A_SHEET);
  return textGrids(text);
}
