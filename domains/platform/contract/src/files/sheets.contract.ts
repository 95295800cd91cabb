import { z } from 'zod';
import { type FileEndpoint, fileEndpoint } from './files.contract.ts';
import type { CellValue } from './table.ts';
import { type Endpoint, endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';
import { bytes, flag, listOf, nothing, text, whole } from '../endpoints/fields.ts';
import { type Refusal, refusal } from '../endpoints/refusal.ts';
import { type Screen, screen } from '../endpoints/screen.ts';
import type { SheetColumns } from './sheet-columns.ts';

const MB = 1024 * 1024;

/** The largest sheet that a chain handles is the CMED list: 26,000 rows and 1.9 million cells in 12 MB. */
export const SHEET_LIMITS = { bytes: 30 * MB, expandedBytes: 120 * MB, rows: 50_000, cells: 2_500_000 };

export function sheetTooLarge(size: number): Refusal | null {
  const message = `O arquivo passa do limite de ${SHEET_LIMITS.bytes / MB} MB. Divida-o em partes.`;
  return size > SHEET_LIMITS.bytes ? refusal('too-large', message, { status: 413 }) : null;
}

/** Leaves room for a report's titles, repeated headers and totals, which are not records. */
export const MOST_ROWS_READ = SHEET_LIMITS.rows + 10_000;

export function tooManyRows(): Refusal {
  const message = `A planilha passa do limite de ${SHEET_LIMITS.rows.toLocaleString('pt-BR')} linhas. Divida-a em partes.`;
  return refusal('too-large', message, { status: 413 });
}

/** For each field, the position of the file's column that holds it. Null leaves the field out. */
const columnMatch = z.record(text(60), whole(0, 16_383).nullable());

export type ColumnMatch = z.output<typeof columnMatch>;

export const ROW_OUTCOMES = ['criado', 'alterado', 'igual', 'recusado'] as const;

const rowResult = z.object({
  linha: z.int(),
  situacao: z.enum(ROW_OUTCOMES),
  /** What the row is about. */
  registro: z.string(),
  coluna: z.string().nullish(),
  /** What changes, or why the row is refused. */
  msg: z.string().optional(),
});

export type RowResult = z.output<typeof rowResult>;

/** What a row's message says of a cell that was left out. */
export function ignoredCell(column: string, problem: string): string {
  return `Atenção, célula ignorada em ${column}: ${problem}`;
}

export function hasWarning({ situacao, msg }: RowResult): boolean {
  return situacao !== 'recusado' && msg !== undefined && msg.includes('Atenção');
}

/** Joins the parts of a row's message. */
export function sentences(...parts: (string | false | null | undefined)[]): string | undefined {
  const given = parts.filter((part): part is string => Boolean(part));
  const closed = given.map((part, index) => (index === given.length - 1 || part.endsWith('.') ? part : `${part}.`));
  return closed.join(' ') || undefined;
}

const upload = z.object({
  arquivo: bytes,
  colunas: columnMatch.optional(),
  /** Tells what would happen, and stores nothing. */
  simular: flag.optional(),
});

const importResult = z.object({
  cabecalho: z.array(z.object({ title: z.string(), sample: z.string() })),
  colunas: columnMatch,
  /** Required columns that the file seems to lack. Only a dry run gets this far without them. */
  faltando: z.array(z.string()),
  avisos: z.array(z.string()),
  totais: z.record(z.enum(ROW_OUTCOMES), z.int()),
  linhas: z.array(rowResult),
});

export type ImportResult = z.output<typeof importResult>;

interface Declaration<Columns extends SheetColumns, Options extends z.ZodRawShape> {
  /** For `import --as`. */
  name: string;
  /** Under `planilhas/`. */
  path: string;
  title: string;
  /** What the sheet is for, and how its rows are matched to what exists. */
  hint: string;
  /** The screen that offers it, and the permission that it takes. */
  screen: Screen;
  permission: string;
  columns: Columns;
  /** The template's rows. */
  examples: readonly Partial<Record<keyof Columns, CellValue>>[];
  /** What the user chooses besides the file. The command line can give `filial_id` and `data`. */
  options: Options;
  /** False when it only makes sense inside an open record, so that no list of importers links to it. */
  standalone?: boolean;
}

/** One thing that can be brought in from a spreadsheet. */
export interface SheetKind<
  Columns extends SheetColumns = SheetColumns,
  Options extends z.ZodRawShape = z.ZodRawShape,
> extends Declaration<Columns, Options> {
  load: Endpoint<z.ZodObject<typeof upload.shape, z.core.$loose>, typeof importResult>;
  template: FileEndpoint<typeof nothing>;
}

export function sheetKind<const Columns extends SheetColumns, Options extends z.ZodRawShape>(
  declaration: Declaration<Columns, Options>,
): SheetKind<Columns, Options> {
  const { path, title, permission, options } = declaration;
  return {
    ...declaration,
    load: endpoint({
      method: 'POST',
      path: `planilhas/${path}`,
      summary: `${title}: loads a spreadsheet. Sending it again changes nothing`,
      kind: 'command',
      access: { permission, scope: 'filial_id' in options ? 'store' : 'network' },
      bodyLimit: 1.4 * SHEET_LIMITS.bytes,
      input: z.looseObject({ ...options, ...upload.shape }),
      output: importResult,
    }),
    template: fileEndpoint({
      path: `planilhas/${path}/modelo`,
      summary: `${title}: a spreadsheet to fill in`,
      access: { permission, scope: 'network' },
      input: nothing,
    }),
  };
}

export const listSheetKinds = endpoint({
  method: 'GET',
  path: 'planilhas/',
  summary: 'The kinds of spreadsheet that the caller may load, and the screen of each',
  kind: 'query',
  access: SIGNED_IN,
  input: nothing,
  output: listOf(z.object({ titulo: z.string(), descricao: z.string(), path: z.string() })),
});

/** It only links to the screens that import, each of which has its own permission. */
export const sheetsScreen = screen({
  name: 'Planilhas',
  title: 'Importar Planilhas',
  path: 'planilhas',
  group: 'Início',
  actions: {},
  editors: ['Gerente', 'Compras', 'Financeiro'],
  viewers: [],
});
