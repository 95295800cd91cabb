// `npm run test:install` installs the package outside the checkout and runs the main job with it: from the tarball, and
// with `-- git` also from the last commit. `--node PATH` runs the job on that Node too. It needs the npm
// registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { signInContract } from '@webgestor/access/contract';
import { charts } from '@webgestor/analytics/contract';
import { createClient } from '@webgestor/contract';
import { ADMINISTRATOR, invoice, item, receipt } from '../support/documents.ts';
import { install } from '../support/installation.ts';

const { NODE_OPTIONS: _conditions, ...env } = process.env;
const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

const { values, positionals } = parseArgs({ options: { node: { type: 'string' } }, allowPositionals: true });
const nodes = [process.execPath, values.node].filter(Boolean);

async function runMainJob(path, node) {
  const program = await install({ embedded: true, path, node });
  try {
    await program.setUp();
    const server = await program.serve();
    assert.match(await (await fetch(server.url)).text(), /<script/);
    const files = program.write([invoice(1, [item(1, 10, '3.00')]), receipt(1, [item(1, 4, '5.00')])]);
    assert.equal((await program.run(['import', '--launch', ...files])).code, 0);
    const { origin } = new URL(server.url);
    const { token } = await createClient({ origin })(signInContract.signIn, ADMINISTRATOR);
    const year = { data_inicio: '2026-01-01', data_final: '2026-12-31' };
    assert.equal(
      (await createClient({ origin, token: async () => token })(charts.costByStore, year)).lista.total,
      '12.00',
    );
    assert.equal((await program.run(['backup', 'rede.wgbackup'])).code, 0);
    const { stdout, stderr } = await program.run(['check', '--json']);
    const { ok, totals } = JSON.parse(stdout);
    assert.deepEqual(
      [ok, totals.salesAmount, totals.costOfSales, totals.stockValue],
      [true, '20.00', '12.00', '18.00'],
    );
    // A newer Node's deprecation warnings would show here.
    assert.deepEqual([server.stderr, stderr], ['', '']);
    console.log(`The main job runs on Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}.`);
  } finally {
    await program.remove();
  }
}

async function installAndRun(source) {
  const home = mkdtempSync(join(tmpdir(), 'webgestor-installed-'));
  try {
    writeFileSync(join(home, 'package.json'), '{}');
    npm(home, 'install', '--no-audit', '--no-fund', source(home));
    const filesOfPackage = () => readdirSync(join(home, 'node_modules', 'webgestor'), { recursive: true });
    const shipped = filesOfPackage();
    const jobs = nodes.map((node) => runMainJob(join(home, 'node_modules', '.bin', 'webgestor'), node));
    // One that fails must not leave the other's server running.
    await Promise.allSettled(jobs);
    await Promise.all(jobs);
    assert.deepEqual(filesOfPackage(), shipped);
  } finally {
    rmSync(home, { recursive: true });
  }
}

await installAndRun((home) => join(home, npm('.', 'pack', '--pack-destination', home).trim().split('\n').at(-1)));
console.log('The tarball installs and runs.');
if (positionals.includes('git')) {
  await installAndRun(() => `git+${pathToFileURL('.').href}`);
  console.log('The git URL installs and runs.');
}
