import type { Database } from '@webgestor/database';
import { sql } from 'kysely';

/** Any number will do, as long as every server takes the same one. */
const ACCOUNTS_LOCK = 7_301_012;

/**
 * Whatever reads a client's debts or points in order to change them takes this lock, after its stores'. One lock for
 * all clients cannot deadlock, and selling never waits for it, since a sale only adds rows.
 */
export async function lockAccounts(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${ACCOUNTS_LOCK})`.execute(tx);
}
