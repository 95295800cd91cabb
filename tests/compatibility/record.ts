// `npm run release` records what later releases must keep working: the promised routes, core's README and, when there are new
// migrations, a small backup with its totals.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { growChain } from '@webgestor/app/demo';
import { allRoutes, AREAS, checkBooks, MIGRATIONS } from '@webgestor/app/server';
import { migrate, openInMemory, writeBackupFile } from '@webgestor/database';
import { createServer } from '@webgestor/server';
import { testRuntime } from '../support/runtime.ts';
import { isPromised } from './promised-routes.ts';

const released = (name) => fileURLToPath(new URL(`released/${name}`, import.meta.url));

const database = await openInMemory();
const runtime = testRuntime(database, {}, () => new Date('2026-03-10T15:00:00Z'));

const server = await createServer({ runtime, routes: allRoutes(), authenticate: async () => null });
const { paths, ...rest } = (await server.inject('/webgestor/api/openapi.json')).json();
// A line for each path keeps the file's changes readable.
const lines = Object.entries(paths)
  .filter(([path]) => isPromised(path))
  .sort()
  .map(([path, operations]) => `${JSON.stringify(path)}:${JSON.stringify(operations)}`);
writeFileSync(released('openapi.json'), `${JSON.stringify(rest).slice(0, -1)},"paths":{\n${lines.join(',\n')}\n}}\n`);
copyFileSync(new URL('../../core/README.md', import.meta.url), released('core-readme.txt'));

const name = `schema-${String(MIGRATIONS.at(-1).number).padStart(3, '0')}`;
if (!existsSync(released(`${name}.wgbackup`))) {
  await migrate(database, MIGRATIONS);
  await growChain(runtime, { stores: 2, products: 30, months: 1, salesPerDay: 1 });
  await writeBackupFile(
    { database, now: runtime.clock(), leftOut: AREAS.transientTables },
    released(`${name}.wgbackup`),
  );
  writeFileSync(released(`${name}.json`), `${JSON.stringify((await checkBooks(runtime)).totals, null, 2)}\n`);
}
await database.destroy();
