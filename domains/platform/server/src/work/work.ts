import { type Database, reading } from '@webgestor/database';
import { sql } from 'kysely';
import type { Surroundings } from '../outside/surroundings.ts';
import type { Actor } from './actor.ts';
import type { Area } from './area.ts';

/**
 * How an area reaches one above or beside it, in the same transaction. Each area adds its own members by module
 * augmentation, and the app supplies them all.
 */
export interface Callbacks {
  /** These two run around a request with a store's key, outside its transaction. */
  storeKeys: {
    /** Null when no store has that key. It refuses a store that calls too often. */
    identify(runtime: Runtime, key: string): Promise<Actor | null>;
    noteContact(runtime: Runtime, storeId: number, direction: 'push' | 'pull'): Promise<void>;
  };
}

/** One transaction, and what everything that runs in it shares. */
export interface Work {
  tx: Database;
  actor: Actor;
  now: Date;
  callbacks: Callbacks;
  /** Every area's contributions, joined. */
  areas: Area;
  surroundings: Surroundings;
}

/** What outlives a transaction. */
export interface Runtime {
  database: Database;
  clock: () => Date;
  callbacks: Callbacks;
  /** Every area's contributions, joined. */
  areas: Area;
  surroundings: Surroundings;
}

/** Runs a command: all of it or none. */
export async function transact<Result>(
  runtime: Runtime,
  actor: Actor,
  command: (work: Work) => Promise<Result>,
): Promise<Result> {
  const { database, clock, ...shared } = runtime;
  const run = (tx: Database): Promise<Result> => command({ ...shared, tx, actor, now: clock() });
  if (!database.isTransaction) return database.transaction().execute(run);

  await sql`savepoint command`.execute(database);
  try {
    return await run(database);
  } catch (error) {
    await sql`rollback to command`.execute(database);
    throw error;
  } finally {
    await sql`release command`.execute(database);
  }
}

/** Runs queries that all see the same moment, so that a list and its total agree. */
export function inspect<Result>(
  { database, clock, ...shared }: Runtime,
  actor: Actor,
  query: (work: Work) => Promise<Result>,
): Promise<Result> {
  return reading(database, (tx) => query({ ...shared, tx, actor, now: clock() }));
}

/** Runs queries with no transaction around them, so that the work between two of them holds no connection. */
export const browse: typeof inspect = ({ database, clock, ...shared }, actor, query) =>
  query({ ...shared, tx: database, actor, now: clock() });

/** Runs any number of commands for their results, and keeps none of their changes. */
export async function dryRun<Result>(runtime: Runtime, steps: (runtime: Runtime) => Promise<Result>): Promise<Result> {
  const tx = await runtime.database.startTransaction().execute();
  try {
    return await steps({ ...runtime, database: tx });
  } finally {
    await tx.rollback().execute();
  }
}
