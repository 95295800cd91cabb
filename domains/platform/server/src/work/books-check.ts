import type { Database, Sql } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import type { Surroundings } from '../outside/surroundings.ts';

/** One area's part of `check`: it recomputes what the area derives, and lists what differs from what is stored. */
export type BooksCheck = (tx: Database, surroundings: Surroundings) => Promise<Findings>;

interface Findings {
  totals: Record<string, string | number>;
  differences: string[];
}

const SHOWN = 10;

/** Runs a query for the rows that are wrong, and gives the first few as lines for a person to read. */
export async function findDifferences(tx: Database, fault: string, wrongRows: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql`select * from (${wrongRows}) wrong limit ${SHOWN}`.execute(tx);
  return rows.map((row) => `${fault}: ${JSON.stringify(row)}`);
}

/** A check that has no totals: each fault, in words, with a query for the rows that have it. */
export function checkFor(faults: Record<string, Sql>): (tx: Database) => Promise<Findings> {
  return async (tx) => {
    const differences: string[] = [];
    for (const [fault, wrongRows] of Object.entries(faults))
      differences.push(...(await findDifferences(tx, fault, wrongRows)));
    return { totals: {}, differences };
  };
}
