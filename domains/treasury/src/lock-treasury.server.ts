import type { Database } from '@webgestor/database';
import { sql } from 'kysely';

const TREASURY_LOCK = 7_301_051;

/** Every command of the treasury takes this before any other lock, so two people never settle one thing twice. */
export async function lockTreasury(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${TREASURY_LOCK})`.execute(tx);
}
