import { refusal } from '../endpoints/refusal.ts';
import { type Cell, type Grid, openSheet } from './open-sheet.ts';
import { readCell, textOf } from './read-cell.ts';
import { plainWords, type SheetColumns } from './sheet-columns.ts';
import { type ColumnMatch, SHEET_LIMITS } from './sheets.contract.ts';

/** How far down the header may lie, under a report's titles. */
const TITLE_ROWS = 100;

export interface SheetError {
  /** As the spreadsheet numbers it. */
  row: number;
  column: string | null;
  message: string;
  /** The start of the row, to tell it by. */
  excerpt: string;
}

export interface SheetReading<Values = Record<string, unknown>> {
  /** Each column of the file, with its first value. */
  header: { title: string; sample: string }[];
  match: ColumnMatch;
  /** The titles of the required columns that nothing matches. While there are some, no row is read. */
  missing: string[];
  rows: { line: number; values: Values }[];
  errors: SheetError[];
  /** The text above the header. */
  titles: string;
  notes: string[];
}

interface Layout {
  grid: Grid;
  headerIndex: number;
  match: ColumnMatch;
  score: number;
}

/** Gives each field the file's column that has its best name. A column serves one field. */
function matchHeads(row: readonly Cell[], columns: SheetColumns): ColumnMatch {
  const heads = row.map((cell) => (typeof cell === 'string' ? plainWords(cell) : ''));
  const names = Object.entries(columns).flatMap(([field, { title, aliases = [] }]) =>
    [title, field, ...aliases].map((name, rank) => ({ field, rank, index: heads.indexOf(plainWords(name)) })),
  );
  const match: ColumnMatch = {};
  for (const { field, index } of names.sort((a, b) => a.rank - b.rank))
    if (index >= 0 && !(field in match) && !Object.values(match).includes(index)) match[field] = index;
  return match;
}

/** The header is the row that names the most columns; where none does, the first of the widest. */
function layoutOf(grid: Grid, columns: SheetColumns): Layout {
  const candidates = grid.rows(TITLE_ROWS).map((row, headerIndex): Layout => {
    const match = matchHeads(row, columns);
    const width = row.filter((cell) => textOf(cell) !== '').length;
    const named = Object.keys(match).length;
    return { grid, headerIndex, match, score: named > 0 ? named * 1000 + Math.min(width, 999) : Math.min(width, 2) };
  });
  return candidates.reduce((best, each) => (each.score > best.score ? each : best), {
    grid,
    headerIndex: 0,
    match: {},
    score: 0,
  });
}

/** In a text file, a separator inside a value shifts every column after it, and a cut leaves the last row short. */
function shapeProblem(rows: readonly Cell[][], index: number, width: number): string | null {
  const row = rows[index]!;
  if (row.slice(width).some((cell) => textOf(cell) !== ''))
    return 'A linha tem mais colunas que o cabeçalho. Veja se há um separador dentro de um valor.';
  const isCut = index === rows.length - 1 && row.length < width && rows[index - 1]?.length === width;
  return isCut ? 'A linha está incompleta. O arquivo pode ter sido cortado.' : null;
}

function readRows({ grid, headerIndex }: Layout, rows: Cell[][], columns: SheetColumns, reading: SheetReading): void {
  const head = rows[headerIndex]!.map(textOf);
  const fields = Object.entries(columns).flatMap(([field, column]) => {
    const position = reading.match[field];
    return position == null ? [] : [{ field, column, position }];
  });
  for (let index = headerIndex + 1; index < rows.length; index += 1) {
    const row = rows[index]!;
    // A printed report repeats its header on every page.
    if (row.every((cell) => textOf(cell) === '') || head.every((title, at) => textOf(row[at]) === title)) continue;
    const problems: Pick<SheetError, 'column' | 'message'>[] = [];
    const values: Record<string, unknown> = {};
    let isLost = false;
    const misshapen = grid.tab === undefined && shapeProblem(rows, index, head.length);
    if (misshapen) problems.push({ column: null, message: misshapen });
    for (const { field, column, position } of misshapen ? [] : fields) {
      const cell = readCell(row[position], column);
      if ('value' in cell && cell.value !== undefined) values[field] = cell.value;
      else if ('problem' in cell || column.required) {
        const message = 'problem' in cell ? cell.problem : 'Preenchimento obrigatório.';
        problems.push({ column: head[position] || column.title, message });
        isLost ||= !column.dispensable;
      }
    }
    if (!misshapen && !isLost) reading.rows.push({ line: index + 1, values });
    for (const problem of problems) {
      const excerpt = row.map(textOf).filter(Boolean).slice(0, 3).join(' · ').slice(0, 100);
      reading.errors.push({ row: index + 1, ...problem, excerpt });
    }
  }
}

interface SheetJob {
  bytes: Uint8Array;
  columns: SheetColumns;
  /** The user's corrections to the match by name. */
  match?: ColumnMatch;
}

/** Reads a spreadsheet of any format. Every row under the header that is not blank ends in `rows` or in `errors`. */
export function readSheet({ bytes, columns, match: corrections }: SheetJob): SheetReading {
  const layouts = openSheet(bytes).map((grid) => layoutOf(grid, columns));
  const [layout] = layouts.toSorted((a, b) => b.score - a.score);
  if (!layout?.score) throw refusal('unreadable-sheet', 'A planilha está vazia.');
  const rows = layout.grid.rows();
  if (rows.length - layout.headerIndex - 1 > SHEET_LIMITS.rows) {
    const message = `A planilha passa do limite de ${SHEET_LIMITS.rows.toLocaleString('pt-BR')} linhas. Divida-a em partes.`;
    throw refusal('too-large', message, { status: 413 });
  }

  const first = rows.slice(layout.headerIndex + 1, layout.headerIndex + 50);
  const header = rows[layout.headerIndex]!.map((cell, index) => ({
    title: textOf(cell) || `Coluna ${index + 1}`,
    sample:
      first
        .map((row) => textOf(row[index]))
        .find(Boolean)
        ?.slice(0, 60) ?? '',
  }));
  const match = Object.fromEntries(
    Object.entries({ ...layout.match, ...corrections }).filter(
      ([field, index]) => Object.hasOwn(columns, field) && index !== null && index < header.length,
    ),
  );
  const otherTabs = layouts
    .filter((other) => other !== layout && other.score > 0)
    .flatMap(({ grid }) => grid.tab ?? []);
  const reading: SheetReading = {
    header,
    match,
    missing: Object.entries(columns).flatMap(([field, { title, required, expected }]) =>
      (required || expected) && !(field in match) ? [title] : [],
    ),
    rows: [],
    errors: [],
    titles: rows.slice(0, layout.headerIndex).flat().map(textOf).filter(Boolean).join('\n'),
    notes:
      otherTabs.length > 0 ? [`Só a aba “${layout.grid.tab}” foi lida. Ficaram de fora: ${otherTabs.join(', ')}.`] : [],
  };
  for (const [field, { expected }] of Object.entries(columns))
    if (expected && !(field in match)) reading.notes.push(expected);
  if (reading.missing.length === 0) readRows(layout, rows, columns, reading);
  return reading;
}
