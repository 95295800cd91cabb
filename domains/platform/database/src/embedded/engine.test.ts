import fs from 'node:fs';
import { statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { embeddedDatabase } from './dialect.ts';
import { openEngine } from './engine.ts';
import { lockFolder } from './folder-lock.ts';

const home = fs.mkdtempSync(join(tmpdir(), 'webgestor-engine-'));
let database;

beforeAll(async () => {
  // What a kill during the first start leaves behind.
  fs.mkdirSync(join(home, 'db.novo'));
  fs.writeFileSync(join(home, 'db.novo', 'PG_VERSION'), 'cut sho');
  database = embeddedDatabase(await openEngine(join(home, 'db')));
  await sql`create table marks (n integer)`.execute(database);
});

afterAll(async () => {
  await database.destroy();
  fs.rmSync(home, { recursive: true });
});

test('a first start that was cut short leaves nothing in the way', () => {
  expect(fs.readdirSync(home)).toEqual(['db']);
});

test('every commit reaches the disk before it is acknowledged', async () => {
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let commits = 1; commits <= 5; commits += 1) {
    await sql`insert into marks values (${commits})`.execute(database);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(commits);
  }
  fsync.mockRestore();
});

test('nobody sees the rows of a transaction that is still open', async () => {
  const doomed = database.transaction().execute(async (tx) => {
    await sql`insert into marks values (-1)`.execute(tx);
    await new Promise((resolve) => setTimeout(resolve, 50));
    throw new Error('undo');
  });
  const [, seen] = await Promise.allSettled([
    doomed,
    new Promise((resolve) => setTimeout(resolve, 10)).then(() => sql`select from marks where n < 0`.execute(database)),
  ]);
  expect(seen.value.rows).toEqual([]);
});

test('many changes lead to a vacuum, fresh statistics and a checkpoint', async () => {
  const state = async () =>
    (
      await sql`select reltuples, (pg_control_checkpoint()).checkpoint_lsn from pg_class where relname = 'marks'`.execute(
        database,
      )
    ).rows[0];
  const before = await state();
  await sql`insert into marks select generate_series(1, 60000)`.execute(database);
  const after = await state();
  expect(after.reltuples).toBeGreaterThan(59_000);
  expect(after.checkpoint_lsn).not.toBe(before.checkpoint_lsn);
});

test.each(['curta', 'uma pasta de nome muito comprido '.repeat(4)])(
  'a folder takes one lock at a time: %s',
  async (name) => {
    const { release } = await lockFolder(join(home, name));
    const { holder } = await lockFolder(join(home, name));
    expect(statSync(holder).mode & 0o777).toBe(0o600);
    release();
    (await lockFolder(join(home, name))).release();
  },
);
