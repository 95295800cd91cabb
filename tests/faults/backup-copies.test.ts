import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { AREAS, MIGRATIONS } from '@webgestor/app/server';
import { backupsContract } from '@webgestor/backups/contract';
import { backupSettings, backUpTo } from '@webgestor/backups/server';
import { migrate } from '@webgestor/database';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUpDaily, sweepBackups } from '../../domains/backups/src/folder/backup-folder.server.ts';
import { ADMINISTRATOR, likeWindows, startNetwork } from '../support/index.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { testRuntime } from '../support/runtime.ts';
import { LONG } from './depth.ts';
import { installed, signedIn } from './served.ts';

const DAY = 24 * 60;

async function chain(options = {}) {
  const { folder } = await installed({ embedded: true });
  const data = join(folder, 'dados');
  mkdirSync(data);
  const network = await startNetwork({ ...options, settings: { WEBGESTOR_DATA: data } });
  const plan = backupSettings.of(network.runtime);
  return {
    folder,
    data,
    plan,
    network,
    backUp: (path) => backUpTo(network.runtime, path),
    daily: () => backUpDaily(network.runtime),
    /** The dashboard's line about the backup, if it has one. */
    async warning(user) {
      const { token } = user ?? (await network.signIn(ADMINISTRATOR));
      const reply = await network.server.inject({ url: '/webgestor/api/atencao', headers: { authentication: token } });
      return reply.json().lista.map(({ assunto, quantidade, path }) => `${assunto} ${quantidade} ${path}`)[0];
    },
  };
}

describe('the dashboard', () => {
  test('tells administrators of a week with no backup downloaded', async () => {
    const { network, warning } = await chain();
    network.clock.pass(7 * DAY - 1);
    expect(await warning()).toBeUndefined();
    network.clock.pass(1);
    expect(await warning(await network.userWith(['Dashboard', 'Backup']))).toBeUndefined();

    const { path } = await (await network.signIn(ADMINISTRATOR)).api(backupsContract.request, {});
    expect(await warning()).toBe('backup 7 backup');
    await network.server.inject(path);
    await expect.poll(warning, { timeout: 30_000 }).toBeUndefined();
    network.clock.pass(8 * DAY);
    expect(await warning()).toBe('backup 8 backup');
  });

  test('takes a backup written elsewhere, and none that stays with the data', async () => {
    const { folder, data, plan, network, backUp, daily, warning } = await chain();
    network.clock.pass(7 * DAY);
    symlinkSync(data, join(folder, 'atalho'), 'junction');
    for (const path of [join(data, '..a'), join(folder, 'atalho', 'b')]) await backUp(path);
    await daily();
    plan.folder = join(folder, 'no mesmo disco');
    await daily();
    await expect(backUp(join(folder, 'nenhuma', 'c'))).rejects.toThrow('a pasta não existe');
    expect(await warning()).toBe('backup 7 backup');
    await backUp(join(folder, 'dados.wgbackup'));
    expect(await warning()).toBeUndefined();
  });

  test('takes daily backups that go to another disk', async ({ skip }) => {
    const { data, plan, network, daily, warning } = await chain();
    skip(!existsSync('/dev/shm') || statSync('/dev/shm').dev === statSync(data).dev, 'It needs a second disk');
    plan.folder = mkdtempSync('/dev/shm/webgestor-');
    onTestFinished(() => rmSync(plan.folder, { recursive: true }));
    network.clock.pass(7 * DAY);
    await daily();
    expect(await warning()).toBeUndefined();
  });

  test('remembers a download from before the upgrade', async () => {
    const { network, warning } = await chain();
    network.clock.pass(5 * DAY);
    await (await network.signIn(ADMINISTRATOR)).api(backupsContract.request, {});
    await network.rows('drop table backup_externo');
    await network.rows("delete from migracoes where nome like '%-outside-copies.sql'");
    await migrate(network.database, MIGRATIONS);
    network.clock.pass(9 * DAY);
    expect(await warning()).toBe('backup 9 backup');
  });

  test('of the sample chain asks for none', async () => {
    const { network, warning } = await chain({ sample: true });
    network.clock.pass(30 * DAY);
    expect(await warning()).toBeUndefined();
  });
});

test("under Windows' rules a backup goes to a drive's root, waits for a scanner, and names a file in use", async () => {
  const { folder, plan, network, backUp, daily } = await chain();
  mkdirSync(plan.folder);
  plan.keep = 1;
  const { hold } = likeWindows({ driveRoot: plan.folder });
  hold(/\.parcial$/, 2);
  await daily();
  const release = hold(/diario-2026-03-10.*wgbackup$/);
  for (const kept of [2, 1]) {
    network.clock.pass(DAY);
    await daily();
    expect(readdirSync(plan.folder)).toHaveLength(kept);
    release();
  }

  hold(/aberto$/);
  await expect(backUp(join(folder, 'aberto'))).rejects.toThrow('aberto em outro programa');
  expect(readdirSync(folder)).toEqual(['dados']);
});

describe('a partial file', () => {
  const drafts = (folder) =>
    (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith('.parcial'));
  const draftIn = (folder) => vi.waitFor(() => expect(drafts(folder)).toHaveLength(1), { timeout: 120_000 });

  /** Holds a backup before it closes its file, which gives a test time to stop it there. */
  const STALLED = {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(`
      import zlib from 'node:zlib';
      zlib.Gzip.prototype._flush = function () {
        const waiting = setInterval(() => this.destroyed && clearInterval(waiting), 50);
      };`)}`,
  };

  test('goes at once when its command is stopped, and with the next sweep when it is killed', LONG, async () => {
    const program = await (await installed()).setUp();
    const [data, drive] = ['dados', 'pendrive'].map((name) => join(program.folder, name));
    const sweep = () =>
      AREAS.jobs.find(({ name }) => name === 'limpeza de backups').run(testRuntime(null, { WEBGESTOR_DATA: data }));
    mkdirSync(drive);
    writeFileSync(join(drive, 'rede.wgbackup'), 'a de ontem');

    const stopped = program.start(['backup', join(drive, 'rede.wgbackup')], STALLED);
    await draftIn(drive);
    await stopped.stop('SIGINT');
    expect([stopped.child.exitCode, readdirSync(drive)]).toEqual([1, ['rede.wgbackup']]);

    const killed = program.start(['backup', join(drive, 'rede.wgbackup')], STALLED);
    await draftIn(drive);
    await sweep();
    await killed.stop('SIGKILL');
    expect(drafts(drive)).toHaveLength(1);
    await sweep();
    expect([readdirSync(drive), drafts(join(data, 'backups-em-andamento'))]).toEqual([['rede.wgbackup'], []]);
    expect(statSync(join(drive, 'rede.wgbackup')).size).toBe('a de ontem'.length);
  });

  test.skipIf(SERVER_URL)(
    "that a killed server left in the backups' folder goes with the next backup",
    LONG,
    async () => {
      const program = await (await installed({ embedded: true })).setUp();
      const backups = join(program.folder, 'dados', 'backups');
      const server = await program.serve(['serve'], STALLED);
      const { api, origin } = await signedIn(server.url);
      const download = fetch(origin + (await api(backupsContract.request, {})).path).catch(() => undefined);
      await draftIn(backups);
      await Promise.all([server.stop('SIGKILL'), download]);
      expect(await program.run(['backup', 'rede.wgbackup'])).toMatchObject({ code: 0 });
      expect(readdirSync(backups)).toEqual([]);
    },
  );

  test("of another machine goes after a day, and a user's own file never", async () => {
    const { plan, daily, network } = await chain();
    mkdirSync(plan.folder);
    const stay = ['a.00000000-1-0123abcd.parcial', 'contas.parcial'];
    const go = ['b.00000000-1-0123abcd.parcial', 'c.0123abcd.parcial'];
    for (const name of [...stay, ...go]) writeFileSync(join(plan.folder, name), '');
    for (const name of [stay[1], ...go]) utimesSync(join(plan.folder, name), 0, 0);
    await sweepBackups(network.runtime);
    expect(readdirSync(plan.folder)).toEqual(stay);

    for (const name of [go[1], 'envio-0123abcd-2026.wgbackup']) writeFileSync(join(plan.folder, name), '');
    utimesSync(join(plan.folder, go[1]), 0, 0);
    await daily();
    expect(readdirSync(plan.folder)).toEqual([...stay, 'diario-2026-03-10T150000Z.wgbackup']);
  });
});
