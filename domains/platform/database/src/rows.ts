import type { Schema, TableName } from '@webgestor/contract';
import {
  type Insertable,
  type InsertQueryBuilder,
  type InsertResult,
  type RawBuilder,
  sql,
  type Updateable,
} from 'kysely';
import type { Database } from './database.ts';

// Rows travel as one JSON parameter, so a statement is the same for ten of them or ten thousand.

/** How many wide rows a bulk command builds and sends at once. A full sheet's would take over a hundred megabytes. */
export const ROWS_AT_A_TIME = 5000;

/** A file may hold a NUL, and cutting a name to length may split an emoji. PostgreSQL reads neither, so they become U+FFFD. */
export function asJson(value: unknown): RawBuilder<never> {
  const json = JSON.stringify(value).replace(/\\(\\|u0000|ud[89a-f]..)/g, (escape) =>
    escape === '\\\\' ? escape : '\uFFFD',
  );
  return sql`${json}::text::json`;
}

/** `rows` as a table to select from, with the column types of `table`. */
export function rowsOf(table: TableName, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${asJson(rows)})`;
}

/** An insert, to finish with `onConflict`, `returning` or just `execute`. Every row must have the same fields. */
export function insertRows<Name extends TableName>(
  tx: Database,
  table: Name,
  rows: readonly Insertable<Schema[Name]>[],
): InsertQueryBuilder<Schema, Name, InsertResult> {
  const columns = Object.keys(rows[0] ?? {}) as (keyof Schema[Name] & string)[];
  const list = columns.length > 0 ? sql.join(columns.map((column) => sql.id(column))) : sql`*`;
  const insert = tx.insertInto(table);
  return (columns.length > 0 ? insert.columns(columns) : insert).expression(
    sql`select ${list} from ${rowsOf(table, rows)}`,
  );
}

/** Writes each row's other fields over the stored row that has the same `key` fields. */
export async function updateRows<Name extends TableName>(
  tx: Database,
  table: Name,
  key: readonly (keyof Schema[Name] & string)[],
  rows: readonly Updateable<Schema[Name]>[],
): Promise<void> {
  if (rows[0] === undefined) return;
  const changes = Object.keys(rows[0])
    .filter((column) => !key.some((name) => name === column))
    .map((column) => sql`${sql.id(column)} = given.${sql.id(column)}`);
  const matches = key.map((column) => sql`stored.${sql.id(column)} = given.${sql.id(column)}`);
  await sql`
    update ${sql.table(table)} stored set ${sql.join(changes)}
    from ${rowsOf(table, rows)} given where ${sql.join(matches, sql` and `)}`.execute(tx);
}

/** For `onConflict`: takes these columns from the row that was being inserted. */
export function excluded<Column extends string>(...columns: Column[]): Record<Column, RawBuilder<never>> {
  return Object.fromEntries(columns.map((column) => [column, sql`excluded.${sql.id(column)}`])) as Record<
    Column,
    RawBuilder<never>
  >;
}
