import {
  type ColumnMatch,
  MOST_ROWS_READ,
  pluralise,
  refusal,
  SHEET_LIMITS,
  type SheetColumn,
  type SheetColumns,
  tooManyRows,
} from '@webgestor/contract';
import { ABOUT_TAB } from '../documents/about-tab.ts';
import { type Cell, isFilled, type Row, textOf } from './cells.ts';
import { type HeadMatcher, headMatcher, saysInactive } from './match-heads.ts';
import { type Grid, openSheet } from './open-sheet.ts';
import { type Habits, readCell } from './read-cell.ts';
import { dateHabit } from './read-date.ts';
import { figureHabits } from './read-figure.ts';
import { reportLines } from './report-lines.ts';

/** How far down the header may lie, under a report's titles. */
const TITLE_ROWS = 100;

const MAX_COLUMNS = 16_384;

/** Past this many errors, as when columns are matched wrongly, a row tells its first and counts the others. */
const ERRORS_IN_FULL = 20_000;

export interface SheetError {
  /** As the spreadsheet numbers it. */
  row: number;
  column: string | null;
  message: string;
  /** The start of the row, to tell it by. */
  excerpt: string;
}

export interface ReadRow<Values> {
  line: number;
  values: Values;
  /** The fields whose cells could not be read, and are not in `values`. */
  damaged?: string[];
}

export interface SheetReading<Values = Record<string, unknown>> {
  /** Each column of the file, with its first value. */
  header: { title: string; sample: string }[];
  match: ColumnMatch;
  /** The titles of the required columns that nothing matches. While there are some, no row is read. */
  missing: string[];
  rows: ReadRow<Values>[];
  /** What could be read of the rows that are refused. */
  refused: ReadRow<Partial<Values>>[];
  /** Of refused rows, and of the damaged cells of those that are kept. */
  errors: SheetError[];
  /** The text above the header. */
  titles: string;
  notes: string[];
}

interface Layout {
  grid: Grid;
  headerIndex: number;
  score: number;
}

/** A field, and the file's column that holds it. */
interface Source {
  field: string;
  column: SheetColumn;
  position: number;
  head: string;
  habits: Habits;
}

/** The header is the row that names the most columns; where none does, the first of the widest. */
function layoutOf(grid: Grid, matchHeads: HeadMatcher): Layout {
  const candidates = grid.rows(TITLE_ROWS).map(({ cells }, headerIndex): Layout => {
    const width = cells.filter(isFilled).length;
    const named = Object.keys(matchHeads(cells)).length;
    return { grid, headerIndex, score: named > 0 ? named * 1000 + Math.min(width, 999) : Math.min(width, 2) };
  });
  return candidates.reduce((best, each) => (each.score > best.score ? each : best), { grid, headerIndex: 0, score: 0 });
}

function sourcesOf({ columns, thisYear }: SheetJob, { match, header }: SheetReading, records: Row[]): Source[] {
  const matched = Object.entries(columns).flatMap(([field, column]) => {
    const position = match[field];
    return position == null ? [] : [{ field, column, position, head: header[position]!.title }];
  });
  const cellsOf = ({ position }: { position: number }): Cell[] => records.map(({ cells }) => cells[position]);
  const figures = matched.filter(({ column }) => column.kind === 'figure' || column.kind === 'whole');
  const habits = figureHabits(figures.map((each) => ({ cells: cellsOf(each), isWhole: each.column.kind === 'whole' })));
  const dates = dateHabit(matched.filter(({ column }) => column.kind === 'date').flatMap(cellsOf), thisYear);
  return matched.map((source) => ({
    ...source,
    habits: { dates, figures: habits[figures.indexOf(source)] ?? {}, inverted: saysInactive(source.head) },
  }));
}

/** In a text file, a separator inside a value shifts every column after it, and a cut leaves the last row short. */
function shapeProblem(records: readonly Row[], index: number, width: number): string | null {
  const { cells } = records[index]!;
  if (cells.slice(width).some(isFilled))
    return 'A linha tem mais colunas que o cabeçalho. Veja se há um separador dentro de um valor.';
  const isCut = index === records.length - 1 && cells.length < width && records[index - 1]?.cells.length === width;
  return isCut ? 'A linha está incompleta. O arquivo pode ter sido cortado.' : null;
}

function excerptOf({ cells }: Row): string {
  return cells.filter(isFilled).slice(0, 3).map(textOf).join(' · ').slice(0, 100);
}

/** A message quotes its cell, which may have thousands of characters. */
function shortened(message: string): string {
  return message.length > 500 ? `${message.slice(0, 100)}…${message.slice(-300)}` : message;
}

function readRow(record: Row, sources: readonly Source[], misshapen: string | null, reading: SheetReading): void {
  const row: ReadRow<Record<string, unknown>> = { line: record.line, values: {} };
  const problems: Pick<SheetError, 'column' | 'message'>[] = [];
  let isRefused = misshapen !== null;
  for (const { field, column, position, head, habits } of sources) {
    const cell = readCell(record.cells[position], column, habits);
    if ('problem' in cell) {
      (row.damaged ??= []).push(field);
      problems.push({ column: head, message: shortened(cell.problem) });
      isRefused ||= Boolean(column.required || (column.vital === 'ifRounded' ? cell.rounded : column.vital));
    } else if (cell.value !== undefined) row.values[field] = cell.value;
    else if (column.required) {
      problems.push({ column: head, message: 'Preenchimento obrigatório.' });
      isRefused = true;
    }
  }
  (isRefused ? reading.refused : reading.rows).push(row);
  if (reading.errors.length >= ERRORS_IN_FULL && problems.length > 1)
    problems[0]!.message += ` Há problemas em mais ${pluralise(problems.splice(1).length, 'célula')} desta linha.`;
  const excerpt = misshapen || problems.length > 0 ? excerptOf(record) : '';
  for (const problem of misshapen ? [{ column: null, message: misshapen }] : problems)
    reading.errors.push({ row: record.line, ...problem, excerpt });
}

/** What the file has that the import will not use. */
function omissions(heads: readonly Cell[], records: Row[], footers: Row[], { header, match }: SheetReading): string[] {
  const used = new Set(Object.values(match));
  const unused = header.filter(
    (_, index) => !used.has(index) && (isFilled(heads[index]) || records.some(({ cells }) => isFilled(cells[index]))),
  );
  const lines = footers.slice(0, 10).map((row) => `${row.line} (${excerptOf(row)})`);
  if (footers.length > lines.length) lines.push(`e mais ${pluralise(footers.length - lines.length, 'linha')}`);
  return [
    ...(unused.length > 0 ? [`Colunas que ficaram de fora: ${unused.map(({ title }) => title).join('; ')}.`] : []),
    ...(lines.length > 0 ? [`Linhas de total ou de título, que não são registros: ${lines.join(', ')}.`] : []),
  ];
}

interface SheetJob {
  bytes: Uint8Array;
  columns: SheetColumns;
  /** The user's corrections to the match by name. */
  match?: ColumnMatch;
  /** It gives a century to a year of two digits. */
  thisYear: number;
}

function matchOf(job: SheetJob, matchHeads: HeadMatcher, heads: Cell[], records: Row[]): ColumnMatch {
  const habits = { figures: {}, dates: dateHabit([], job.thisYear) };
  const fitOf = (field: string, index: number): number =>
    [...new Set(records.map(({ cells }) => cells[index]))]
      .slice(0, 200)
      .filter((cell) => 'value' in readCell(cell, job.columns[field]!, habits)).length;
  const chosen = new Set(Object.values(job.match ?? {}));
  const byName = Object.entries(matchHeads(heads, fitOf)).filter(([, index]) => !chosen.has(index));
  return Object.fromEntries(
    Object.entries({ ...Object.fromEntries(byName), ...job.match }).filter(
      ([field, index]) => Object.hasOwn(job.columns, field) && index !== null && index < heads.length,
    ),
  );
}

/** Reads a spreadsheet of any format. Every row under the header that says anything is read, refused or noted. */
export function readSheet(job: SheetJob): SheetReading {
  const matchHeads = headMatcher(job.columns);
  const layouts = openSheet(job.bytes)
    .filter(({ tab }, index) => index === 0 || tab !== ABOUT_TAB)
    .map((grid) => layoutOf(grid, matchHeads));
  const [layout] = layouts.toSorted((a, b) => b.score - a.score);
  if (!layout?.score) throw refusal('unreadable-sheet', 'A planilha está vazia.');
  const rows = layout.grid.rows(MOST_ROWS_READ);
  if (rows.length === MOST_ROWS_READ) throw tooManyRows();

  const above = rows.splice(0, layout.headerIndex + 1);
  const heads = above.at(-1)!.cells;
  const kinds = rows.map(reportLines(above));
  const [records, footers] = [null, 'footer'].map((kind) => rows.filter((_, at) => kinds[at] === kind)) as [
    Row[],
    Row[],
  ];
  if (records.length > SHEET_LIMITS.rows) throw tooManyRows();

  const isText = layout.grid.tab === undefined;
  // A workbook may have cells to the right of its last head.
  if (!isText) heads.length = records.reduce((most, { cells }) => Math.max(most, cells.length), heads.length);
  if (heads.length > MAX_COLUMNS)
    throw refusal('too-large', 'A planilha tem mais colunas que o Excel comporta.', { status: 413 });
  const first = records.slice(0, 50);
  const match = matchOf(job, matchHeads, heads, records);
  const unmatched = Object.entries(job.columns).flatMap(([field, column]) => (field in match ? [] : [column]));
  const otherTabs = layouts
    .filter((other) => other !== layout && other.score > 0)
    .flatMap(({ grid }) => grid.tab ?? []);
  const reading: SheetReading = {
    header: Array.from(heads, (cell, index) => ({
      title: textOf(cell).slice(0, 200) || `Coluna ${index + 1}`,
      sample: textOf(first.find(({ cells }) => isFilled(cells[index]))?.cells[index]).slice(0, 60),
    })),
    match,
    missing: unmatched.flatMap(({ title, required, expected }) => (required || expected ? [title] : [])),
    rows: [],
    refused: [],
    errors: [],
    titles: above
      .slice(0, -1)
      .flatMap(({ cells }) => cells.filter(isFilled).map(textOf))
      .join('\n'),
    notes: [
      ...(otherTabs.length > 0
        ? [`Só a aba “${layout.grid.tab}” foi lida. Ficaram de fora: ${otherTabs.join(', ')}.`]
        : []),
      ...unmatched.flatMap(({ expected }) => expected ?? []),
    ],
  };
  if (reading.missing.length > 0 || Object.keys(match).length === 0) return reading;

  const sources = sourcesOf(job, reading, records);
  reading.notes.push(...omissions(heads, records, footers, reading));
  if (sources[0]!.habits.dates.first === 'month')
    reading.notes.push('As datas desta planilha têm o mês antes do dia, e assim foram lidas.');
  for (const [index, record] of records.entries())
    readRow(record, sources, isText ? shapeProblem(records, index, heads.length) : null, reading);
  return reading;
}
