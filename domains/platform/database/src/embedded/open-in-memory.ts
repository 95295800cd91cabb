import type { Database } from '../database.ts';
import { embeddedDatabase } from './dialect.ts';
import { createPglite, toEngine } from './engine.ts';

/** A database on the caller's own thread, which is lost when it is closed. */
export async function openInMemory(): Promise<Database> {
  return embeddedDatabase(toEngine(await createPglite()));
}
