import {
  type CellKind,
  type ColumnMatch,
  forbidden,
  groupBy,
  hasWarning,
  ignoredCell,
  type ImportResult,
  listSheetKinds,
  pluralise,
  refusal,
  type RowResult,
  sentences,
  type SheetColumn,
  type SheetColumns,
  type SheetKind,
  sheetTooLarge,
  type SheetValues,
  type TableName,
  type Table,
} from '@webgestor/contract';
import {
  type Actor,
  allOf,
  type Area,
  audit,
  auditRecords,
  can,
  handle,
  handleInSteps,
  type RecordChange,
  type Runtime,
  transact,
  type Work,
} from '@webgestor/server';
import type { z } from 'zod';
import { handleFile } from '../documents/files.server.ts';
import type { WorkerPool } from '../workers/tasks.ts';
import type { ReadRow, SheetReading } from './read-sheet.ts';

export type SheetRow<Kind extends SheetKind> = ReadRow<SheetValues<Kind['columns']>>;

/** What a sheet has besides the rows that were read. */
export type SheetRest<Kind extends SheetKind> = Pick<SheetReading<SheetValues<Kind['columns']>>, 'titles' | 'refused'>;

/** What a sheet would do: one result for each row, and the step that stores it, which a dry run leaves out. */
export interface SheetPlan {
  results: RowResult[];
  notes?: string[];
  /** What it would do that the actor may not, as in `alterar preços`. A dry run names them, and nothing is stored. */
  denied?: (string | false)[];
  /** It gives what it changed in each record that has a Histórico. */
  apply(): Promise<RecordChange[] | void>;
}

export interface SheetImporter<Kind extends SheetKind = SheetKind> {
  kind: Kind;
  /** The table that the audit trail files the import under. */
  entity: TableName;
  /** How `read --as` prints a row, where that is not field by field. */
  present?(values: SheetRow<Kind>['values']): object;
  /** It may take locks, but writes nothing. */
  plan(
    work: Work,
    rows: SheetRow<Kind>[],
    options: z.output<z.ZodObject<Kind['options']>>,
    rest: SheetRest<Kind>,
  ): Promise<SheetPlan>;
}

interface Upload extends Record<string, unknown> {
  arquivo: Uint8Array;
  colunas?: ColumnMatch;
  simular?: boolean;
}

export function readUpload(
  workers: WorkerPool,
  columns: SheetColumns,
  upload: Upload,
  now: Date,
): Promise<SheetReading> {
  const tooLarge = sheetTooLarge(upload.arquivo.length);
  return tooLarge
    ? Promise.reject(tooLarge)
    : workers('readSheet', { bytes: upload.arquivo, columns, match: upload.colunas, thisYear: now.getUTCFullYear() });
}

export function requireColumns({
  missing,
  match,
  header,
  notes,
}: Pick<SheetReading, 'missing' | 'match' | 'header' | 'notes'>): void {
  if (missing.length === 0 && Object.keys(match).length > 0) return;
  const lacking = missing.length > 0 ? `Não encontrei a coluna ${missing.join(', ')}` : 'Não reconheci nenhuma coluna';
  const found = header
    .slice(0, 30)
    .map(({ title }) => title)
    .join(', ');
  throw refusal('missing-columns', [`${lacking}.`, ...notes, `O cabeçalho da planilha tem: ${found}.`].join(' '));
}

/** The one way in for a spreadsheet. The rows that are not refused are stored together, or not at all. */
export async function importSheet(
  runtime: Runtime,
  actor: Actor,
  importer: SheetImporter,
  upload: Upload,
): Promise<ImportResult> {
  const { kind, entity } = importer;
  const reading = await readUpload(runtime.surroundings.workers, kind.columns, upload, runtime.clock());
  if (!upload.simular) requireColumns(reading);
  const keptLines = new Set(reading.rows.map(({ line }) => line));
  const damage = groupBy(
    reading.errors.filter(({ row }) => keptLines.has(row)),
    ({ row }) => row,
  );
  const withDamage = (result: RowResult): RowResult => {
    const cells = damage.get(result.linha)?.map(({ column, message }) => ignoredCell(column ?? '', message));
    return cells ? { ...result, msg: sentences(result.msg, ...cells) } : result;
  };
  const unread = reading.errors
    .filter(({ row }) => !keptLines.has(row))
    .map(({ row, column, message, excerpt }): RowResult => ({
      linha: row,
      situacao: 'recusado',
      registro: excerpt,
      coluna: column,
      msg: message,
    }));

  return transact(runtime, actor, async (work) => {
    const plan = await importer.plan(work, reading.rows, upload, reading);
    const denied = (plan.denied ?? []).filter(Boolean).join('; ');
    const denial =
      denied && `Seu acesso não permite ${denied}. Deixe essas colunas de fora, ou peça a quem tem a permissão.`;
    if (denial && !upload.simular) throw forbidden(denial);
    const linhas = [...unread, ...plan.results.map(withDamage)].sort((a, b) => a.linha - b.linha);
    const totais = { criado: 0, alterado: 0, igual: 0, recusado: 0 };
    // A row with two faults is listed twice, and counted once.
    for (const [index, { linha, situacao }] of linhas.entries())
      if (linhas[index - 1]?.linha !== linha) totais[situacao] += 1;
    if (!upload.simular && totais.criado + totais.alterado > 0) {
      await auditRecords(work, 'importar', (await plan.apply()) ?? []);
      const description = `Planilha de ${kind.title}: ${totais.criado} criados, ${totais.alterado} alterados, ${totais.recusado} recusados`;
      const storeId = typeof upload.filial_id === 'number' ? upload.filial_id : undefined;
      await audit(work, { action: 'importar', entity, storeId, description });
    }
    const warned = linhas.filter(hasWarning).length;
    const damaged = warned > 0 ? [`Há avisos em ${pluralise(warned, 'linha')}.`] : [];
    const avisos = [...(denial ? [denial] : []), ...(plan.notes ?? []), ...reading.notes, ...damaged];
    return { cabecalho: reading.header, colunas: reading.match, faltando: reading.missing, avisos, totais, linhas };
  });
}

function templateKind(column: SheetColumn): CellKind {
  if (column.kind === 'figure') return column.places === 4 || column.mostPercent ? 'quantity' : 'money';
  if (column.kind === 'active') return 'flag';
  return column.kind === 'date' || column.kind === 'flag' || column.kind === 'taxId' ? column.kind : 'text';
}

function templateOf({ columns, examples }: SheetKind): Table {
  return {
    columns: Object.entries(columns).map(([field, column]) => ({
      field,
      title: column.title,
      kind: templateKind(column),
    })),
    rows: examples,
  };
}

declare module '@webgestor/server' {
  interface Area {
    sheets?: SheetImporter[];
  }
}

/** A kind of spreadsheet's part of its area: its two endpoints, and its place in `import --as`. */
export function serveSheet<Kind extends SheetKind>(importer: SheetImporter<Kind>): Area {
  const { kind } = importer;
  return {
    sheets: [importer],
    routes: [
      handleInSteps<SheetKind['load']>(kind.load, (upload, { runtime, actor }) =>
        importSheet(runtime, actor, importer, upload),
      ),
      handleFile(kind.template, () => ({ name: `modelo-${kind.path}`, table: templateOf(kind), format: 'xlsx' })),
    ],
  };
}

export const sheetKindsRoute = handle(listSheetKinds, (_input, work) =>
  Promise.resolve({
    lista: allOf(work, 'sheets')
      .filter(({ kind }) => can(work.actor, kind.permission) && kind.standalone !== false)
      .map(({ kind }) => ({
        titulo: kind.title,
        descricao: kind.hint,
        path: `${kind.screen.path}?importar=${kind.path}`,
      })),
  }),
);
