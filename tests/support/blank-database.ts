import { openInMemory, openPostgres } from '@webgestor/database';
import { onTestFinished } from 'vitest';
import { createPostgresDatabase, SERVER_URL } from './postgres.ts';

/** A database with no tables, which lasts for one test. `connect` opens another pool on it, where there can be one. */
export async function blankDatabase() {
  if (!SERVER_URL) {
    const database = await openInMemory();
    onTestFinished(() => database.destroy());
    return { database };
  }
  const { url, drop } = await createPostgresDatabase();
  onTestFinished(drop);
  async function connect() {
    const database = await openPostgres(url);
    onTestFinished(() => database.destroy());
    return database;
  }
  return { database: await connect(), connect };
}
