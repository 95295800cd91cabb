import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { promisify } from 'node:util';

const HOME = '/usr/lib/postgresql';
const version = existsSync(HOME) && readdirSync(HOME).find((each) => existsSync(`${HOME}/${each}/bin/initdb`));

export const CAN_START_CLUSTER = Boolean(version);

/** PostgreSQL refuses to run as root. */
const asOwner = (...command) =>
  process.getuid() === 0 ? ['runuser', ['-u', 'postgres', '--', ...command]] : [command[0], command.slice(1)];
const run = (program, ...args) =>
  promisify(execFile)(...asOwner(`${HOME}/${version}/bin/${program}`, ...args), { cwd: '/' });

/** A PostgreSQL server of the test's own, which it may stop and start. */
export async function ownCluster() {
  const folder = execFileSync(...asOwner('mktemp', '-d'), { cwd: '/', encoding: 'utf8' }).trim();
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();

  await run(
    'initdb',
    '-D',
    `${folder}/data`,
    '-U',
    'postgres',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  );
  const control = (...args) => run('pg_ctl', '-D', `${folder}/data`, '-l', `${folder}/log`, '-w', ...args);
  const cluster = {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start: () => control('start', '-o', `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`),
    crash: () => control('stop', '-m', 'immediate'),
    remove: () => cluster.crash().finally(() => rmSync(folder, { recursive: true })),
  };
  await cluster.start();
  return cluster;
}
