// `npm run test:install` installs the package outside the checkout and runs the main job with it: from the tarball, and
// with `-- git` also from the last commit. It needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { invoice, item, receipt } from '../support/documents.ts';
import { install } from '../support/installation.ts';

const { NODE_OPTIONS: _conditions, ...env } = process.env;
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

async function runMainJob(source) {
  const home = mkdtempSync(join(tmpdir(), 'webgestor-installed-'));
  writeFileSync(join(home, 'package.json'), '{}');
  npm(home, 'install', '--no-audit', '--no-fund', source(home));
  const filesOfPackage = () => readdirSync(join(home, 'node_modules', 'webgestor'), { recursive: true });
  const shipped = filesOfPackage();

  const program = await install({ embedded: true, path: join(home, 'node_modules', '.bin', 'webgestor') });
  try {
    await program.setUp();
    const { url } = await program.serve();
    assert.match(await (await fetch(url)).text(), /<script/);
    const files = program.write([invoice(1, [item(1, 10, '3.00')]), receipt(1, [item(1, 4, '5.00')])]);
    assert.equal((await program.run(['import', '--launch', ...files])).code, 0);
    const { ok, totals } = JSON.parse((await program.run(['check', '--json'])).stdout);
    assert.deepEqual(
      [ok, totals.salesAmount, totals.costOfSales, totals.stockValue],
      [true, '20.00', '12.00', '18.00'],
    );
    assert.deepEqual(filesOfPackage(), shipped);
  } finally {
    await program.remove();
    rmSync(home, { recursive: true });
  }
}

await runMainJob((home) => join(home, npm('.', 'pack', '--pack-destination', home).trim().split('\n').at(-1)));
console.log('The tarball installs and runs.');
if (process.argv.includes('git')) {
  await runMainJob(() => `git+${pathToFileURL('.').href}`);
  console.log('The git URL installs and runs.');
}
