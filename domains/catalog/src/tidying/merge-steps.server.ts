import type { TableName } from '@webgestor/contract';
import type { Database, Sql } from '@webgestor/database';
import { allOf, type Work } from '@webgestor/server';
import { sql } from 'kysely';

/** One area's part of merging a duplicate product into its twin. Every store is locked. */
export interface MergeStep {
  /** Once it has run, no row of these names the duplicate. */
  tables: TableName[];
  run(work: Work, fromId: number, toId: number): Promise<void>;
}

declare module '@webgestor/server' {
  interface Area {
    mergeSteps?: MergeStep[];
  }
}

interface Twins {
  /** Where the twin already has a row with the same values in these columns, that row stays. */
  uniqueWith?: readonly string[];
  /** A `set` clause by which the row that is `kept` takes in the one that is `gone`. */
  merged?: Sql;
}

/** Makes the rows of `table` that name one product name the other. */
export async function repoint(
  tx: Database,
  table: TableName,
  fromId: number,
  toId: number,
  { uniqueWith, merged }: Twins = {},
): Promise<void> {
  const rows = sql.table(table);
  if (uniqueWith) {
    const same = uniqueWith.map((column) => sql`and kept.${sql.id(column)} = gone.${sql.id(column)}`);
    const twins = sql`gone.produto_id = ${fromId} and kept.produto_id = ${toId} ${sql.join(same, sql` `)}`;
    if (merged) await sql`update ${rows} kept set ${merged} from ${rows} gone where ${twins}`.execute(tx);
    await sql`delete from ${rows} gone using ${rows} kept where ${twins}`.execute(tx);
  }
  await sql`update ${rows} set produto_id = ${toId} where produto_id = ${fromId}`.execute(tx);
}

export function repointing(table: TableName, twins?: Twins): MergeStep {
  return { tables: [table], run: ({ tx }, fromId, toId) => repoint(tx, table, fromId, toId, twins) };
}

export async function runMergeSteps(work: Work, fromId: number, toId: number): Promise<void> {
  for (const step of allOf(work, 'mergeSteps')) await step.run(work, fromId, toId);
}
