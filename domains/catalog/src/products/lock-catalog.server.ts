import type { Database } from '@webgestor/platform/server';
import { sql } from 'kysely';

const CATALOG_LOCK = 7_301_002;

/** Take it, after any store's lock, before deciding that a product is missing or reading a price to change it. */
export async function lockCatalog(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${CATALOG_LOCK})`.execute(tx);
}
