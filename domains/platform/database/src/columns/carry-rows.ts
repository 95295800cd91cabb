import { sql } from 'kysely';
import type { Database } from '../database.ts';
import type { Sql } from '../expressions.ts';

// Rows pass between PostgreSQL and DuckDB as one text for each column, which no JavaScript has to take apart.

/** Each column's type, by a name that both databases know. */
export type ColumnTypes = Record<string, string>;

async function listsOf(from: Database, rows: Sql, types: ColumnTypes, list: (name: string) => string) {
  const lists = Object.keys(types).map((name) => `coalesce(${list(name)}::text, '[]') as ${name}`);
  const found = await sql<Record<string, string>>`select ${sql.raw(lists.join(', '))} from (${rows}) t`.execute(from);
  return found.rows[0]!;
}

/** Runs a query in PostgreSQL, and gives its rows as a query for DuckDB. */
export async function toColumns(tx: Database, rows: Sql, types: ColumnTypes): Promise<Sql> {
  const lists = await listsOf(tx, rows, types, (name) => `json_agg(${name})`);
  // Cast as a constant, a list would be built value by value while the query is planned, several times more slowly.
  const columns = Object.entries(types).map(
    ([name, type]) =>
      sql`unnest((select ${lists[name]})${sql.raw(`${type === 'text' ? '::json' : ''}::${type}[]) as ${name}`)}`,
  );
  return sql`select ${sql.join(columns)}`;
}

/** Runs a query in DuckDB, and gives its rows as a query for PostgreSQL. */
export async function fromColumns(columns: Database, rows: Sql, types: ColumnTypes): Promise<Sql> {
  const lists = await listsOf(columns, rows, types, (name) =>
    types[name] === 'text' ? `to_json(list(${name}))` : `list(${name})`,
  );
  const unnested = Object.entries(types).map(([name, type]) =>
    type === 'text'
      ? sql`json_array_elements_text(${lists[name]}::text::json) as ${sql.id(name)}`
      : sql`unnest(${`{${lists[name]!.slice(1, -1)}}`}::text::${sql.raw(type)}[]) as ${sql.id(name)}`,
  );
  return sql`select ${sql.join(unnested)}`;
}
