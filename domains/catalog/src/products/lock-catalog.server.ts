import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { lockAllStores } from '@webgestor/stores/server';
import { sql } from 'kysely';

const CATALOG_LOCK = 7_301_002;

declare module '@webgestor/server' {
  interface Callbacks {
    /** These products' typed purchase price changed, and so did the cost of what they sold before any receipt. */
    typedCostsChanged(work: Work, productIds: readonly number[]): Promise<void>;
  }
}

/** Take it, after any store's lock, before deciding that a product is missing or reading a price to change it. */
export async function lockCatalog(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${CATALOG_LOCK})`.execute(tx);
}

/** For a change to the catalogue that may revalue stock, in any store. */
export async function lockStockAndCatalog({ tx }: Work): Promise<void> {
  await lockAllStores(tx);
  await lockCatalog(tx);
}
