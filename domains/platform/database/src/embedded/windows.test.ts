import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { likeWindows } from '@webgestor/testing';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { openEngine } from './engine.ts';
import { lockFolder } from './folder-lock.ts';

let home;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'webgestor-windows-'));
  return () => rmSync(home, { recursive: true });
});

test("under Windows' rules a database is created, syncs its commits, and opens again after a stop or a crash", async () => {
  const { synced, hold } = likeWindows();
  const [folder, crashed] = [join(home, 'db'), join(home, 'crashed')];
  hold(/db\.novo$/, 2);
  const first = await openEngine(folder);
  expect(synced).toContain(join(`${folder}.novo`, 'global', 'pg_control'));

  await first.query('create table marks (n integer)', []);
  synced.length = 0;
  await first.query('insert into marks values (1)', []);
  expect(synced).toContainEqual(expect.stringContaining('pg_wal'));
  await first.close();

  const second = await openEngine(folder);
  await second.query('insert into marks values (2)', []);
  cpSync(folder, crashed, { recursive: true });
  synced.length = 0;
  await second.query('checkpoint', []);
  expect(synced).toContainEqual(expect.stringContaining(join(folder, 'base')));
  await second.close();

  const recovered = await openEngine(crashed);
  expect((await recovered.query('select n from marks order by n', [])).rows).toEqual([{ n: 1 }, { n: 2 }]);
  await recovered.close();
});

test('on Windows a folder has one lock, in whatever case and through whatever link it is named', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  mkdirSync(join(home, 'Dados'));
  symlinkSync(join(home, 'Dados'), join(home, 'atalho'), 'junction');

  const { release } = await lockFolder(join(home, 'Dados'));
  const others = [await lockFolder(join(home, 'DADOS')), await lockFolder(join(home, 'atalho'))];
  for (const lock of [{ release }, ...others]) lock.release?.();
  expect(others).toEqual(Array(2).fill({ holder: expect.stringMatching(/^\\\\\.\\pipe\\webgestor-/) }));
  (await lockFolder(join(home, 'DADOS'))).release();
});
