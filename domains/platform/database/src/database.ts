import type { Schema } from '@webgestor/contract';
import type { Kysely } from 'kysely';

/** The database, or a transaction on it. */
export type Database = Kysely<Schema>;

const INT8 = 20;
const DATE = 1082;

/** Both drivers read these types alike: a count is a number, and a day stays text, out of any zone's reach. */
export const PARSERS: Record<number, (text: string) => unknown> = { [INT8]: Number, [DATE]: (text) => text };

/** Grouping a year of sale lines spills to disk at the default `work_mem`, and JIT costs more than it saves. */
export const SESSION_OPTIONS = ['work_mem=64MB', 'jit=off', 'TimeZone=UTC', 'DateStyle=ISO'];

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '23505';
}

export function isMissingReference(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '23503';
}

/** Runs queries that all see one moment: that of the transaction that is given, or else of a new one. */
export function reading<Result>(database: Database, query: (tx: Database) => Promise<Result>): Promise<Result> {
  if (database.isTransaction) return query(database);
  return database.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(query);
}
