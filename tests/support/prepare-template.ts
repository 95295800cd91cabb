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
  if (SERVER_URL) return markDatabases();
  const folder = mkdtempSync(join(tmpdir(), 'webgestor-template-'));
  const pglite = await createPglite();
  await migrate(embeddedDatabase(toEngine(pglite)), MIGRATIONS);
  writeFileSync(join(folder, 'dump'), Buffer.from(await (await pglite.dumpDataDir('none')).arrayBuffer()));
  await pglite.close();
  provide('template', join(folder, 'dump'));
  return () => rmSync(folder, { recursive: true });
}
