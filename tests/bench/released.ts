import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { install } from '../support/installation.ts';

/** The release that speeds are compared with. */
const COMMIT = 'e16a894';
const FOLDER = resolve('.cache/released');

/** Builds it under `.cache` when it is first needed. */
function built() {
  const path = join(FOLDER, 'dist/webgestor.js');
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], {
    input: execFileSync('git', ['archive', COMMIT], { maxBuffer: 1 << 30 }),
  });
  execFileSync('npm', ['run', 'build'], { cwd: FOLDER, stdio: 'ignore' });
  return path;
}

/** Each gives an installation: of the release, and of this checkout. */
export const VERSIONS = { before: (options) => install({ ...options, path: built() }), now: install };

/** Measures the same thing on both, one after the other. */
export async function beforeAndNow(measure) {
  return [await measure(VERSIONS.before), await measure(VERSIONS.now)];
}

/** The URL of the same chain as `bulkDatabase`'s, in the release's schema and by its own loader. */
export function releasedBulkDatabase(size) {
  built();
  const script = `import('./tests/bench/bulk-database.ts').then((it) => it.bulkDatabase('${size}')).then(console.log)`;
  const args = ['tsx', '--conditions=webgestor-source', '--eval', script];
  return execFileSync('npx', args, { cwd: FOLDER, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}
