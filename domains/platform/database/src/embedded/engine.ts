import { existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { renameWhenFree } from '../disk.ts';
import { PARSERS, SESSION_OPTIONS } from '../database.ts';
import type { Engine } from './dialect.ts';
import { DurableFolder, syncPath, syncTree } from './durable-folder.ts';
import { unpackFolder } from './packed-folder.ts';

/** Everyone waits while tables are analysed, so that takes a smaller sample than a server's. */
const OWN_OPTIONS = ['fsync=on', 'wal_sync_method=fsync', 'default_statistics_target=20'];

export function createPglite(options: PGliteOptions = {}): Promise<PGlite> {
  const settings = [...SESSION_OPTIONS, ...OWN_OPTIONS].flatMap((option) => ['-c', option]);
  return PGlite.create({
    extensions: { pg_trgm, unaccent },
    parsers: PARSERS,
    // -F turns fsync off.
    startParams: [...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'), ...settings],
    ...options,
  });
}

export function toEngine(pglite: PGlite): Engine {
  return {
    async query(text, parameters) {
      // Only `exec` takes several statements at once, as a migration has.
      const result = parameters.length > 0 ? await pglite.query(text, parameters) : (await pglite.exec(text)).at(-1);
      return { rows: result?.rows ?? [], changed: result?.affectedRows ?? 0 };
    },
    close: () => pglite.close(),
  };
}

/** A kill during the first start leaves a folder that never opens, so a new one only takes its name once whole. */
async function initialise(folder: string, template?: URL): Promise<void> {
  const draft = `${folder}.novo`;
  rmSync(draft, { recursive: true, force: true, maxRetries: 5 });
  if (template) unpackFolder(readFileSync(template), draft);
  else await (await createPglite({ dataDir: draft })).close();
  syncTree(draft);
  await renameWhenFree(draft, folder);
  syncPath(dirname(folder));
}

/** A new folder starts as a copy of `template`, which is several times faster than creating and migrating one. */
export async function openEngine(folder: string, template?: URL): Promise<Engine> {
  if (!existsSync(folder)) await initialise(folder, template);
  return toEngine(await createPglite({ fs: new DurableFolder(folder) }));
}
