import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { ColumnStore } from './column-store.ts';

function storeOf(name, folder = mkdtempSync(join(tmpdir(), 'webgestor-columns-'))) {
  const store = new ColumnStore(folder, { name, tables: 'create table if not exists numbers (n double)' });
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true, force: true })));
  const rows = (query) => store.use((file) => file.connected(async (columns) => (await query.execute(columns)).rows));
  return { store, folder, rows };
}

const COUNT = sql`select count(*) filter (where n < 2)::integer as rows from numbers`;

test('damage that only shows when a table is read makes the task run again, on an empty file', async () => {
  const { store, rows } = storeOf('a');
  await rows(sql`insert into numbers select random() * 3 from range(300000)`);
  const path = await store.use(async (file) => file.path);
  await store.close();
  const bytes = readFileSync(path);
  writeFileSync(path, bytes.fill(7, bytes.length >> 1, (bytes.length >> 1) + 100));

  expect(await store.use(async (file) => file.path)).toBe(path);
  expect(await rows(COUNT)).toEqual([{ rows: 0 }]);
});

test("a fault of the query's own loses nothing, and another release's file is not read", async () => {
  const { store, folder, rows } = storeOf('a');
  await rows(sql`insert into numbers values (1)`);
  await expect(rows(sql`select nothing from numbers`)).rejects.toThrow('nothing');
  expect(await rows(COUNT)).toEqual([{ rows: 1 }]);
  await store.close();
  expect(await storeOf('b', folder).rows(COUNT)).toEqual([{ rows: 0 }]);
});
