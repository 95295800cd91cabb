import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIGRATIONS } from '@webgestor/app/server';
import { embeddedDatabase } from '../../domains/platform/database/src/embedded/dialect.ts';
import { createPglite, toEngine } from '../../domains/platform/database/src/embedded/engine.ts';
import { migrate } from '../../domains/platform/database/src/migrations/migrate.ts';
import { markDatabases, SERVER_URL } from './postgres.ts';

/** Migrates PGlite once per run, since loading a dump is several times faster than starting from nothing. */
export default async function prepareTemplate({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'webgestor-run-'));
  process.env.TEST_FOLDER = folder;
  const dropDatabases = SERVER_URL ? markDatabases() : undefined;
  const cleanUp = async () => (rmSync(folder, { recursive: true }), dropDatabases?.());
  if (SERVER_URL) return cleanUp;
  const pglite = await createPglite();
  await migrate(embeddedDatabase(toEngine(pglite)), MIGRATIONS);
  writeFileSync(join(folder, 'dump'), Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
  await pglite.close();
  provide('template', join(folder, 'dump'));
  return cleanUp;
}
