import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../database/database.ts';

/** One area's part of `check`: it recomputes what the area derives, and lists what differs from what is stored. */
export type BooksCheck = (tx: Database) => Promise<{ totals: Record<string, string | number>; differences: string[] }>;

const SHOWN = 10;

/** Runs a query for the rows that are wrong, and gives the first few as lines for a person to read. */
export async function findDifferences(tx: Database, fault: string, wrongRows: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql`select * from (${wrongRows}) wrong limit ${SHOWN}`.execute(tx);
  return rows.map((row) => `${fault}: ${JSON.stringify(row)}`);
}
