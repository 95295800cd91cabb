import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../migrations/migrate.ts';
import type { Migration } from '../migrations/migration-files.ts';
import { embeddedDatabase } from './dialect.ts';
import { createPglite, toEngine } from './engine.ts';
import { packFolder } from './packed-folder.ts';

/** The template of every new embedded folder: a migrated database with no rows. */
export async function packEmptyDatabase(migrations: readonly Migration[]): Promise<Uint8Array> {
  const home = mkdtempSync(join(tmpdir(), 'webgestor-'));
  try {
    const pglite = await createPglite({ dataDir: join(home, 'empty') });
    await migrate(embeddedDatabase(toEngine(pglite), { upkeep: false }), migrations);
    // Nothing else will be created from it, and it is a third of the files.
    await pglite.exec(`alter database template0 is_template false`);
    await pglite.exec(`drop database template0`);
    await pglite.close();
    return packFolder(join(home, 'empty'));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
