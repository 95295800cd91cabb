import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { charts } from '@webgestor/analytics/contract';
import { checkBooks } from '@webgestor/app/server';
import { backgroundWork } from '@webgestor/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { keepCopyFresh } from '@webgestor/sales/server';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { emptyDatabase } from '../support/database.ts';
import { invoice, item, openTill, pushedSale, receipt, soldItem, startNetwork } from '../support/index.ts';
import { secondServer } from '../support/second-server.ts';
import { snapshotOf } from '../support/snapshot.ts';

let network, reader;

beforeEach(async () => {
  network = await startNetwork();
  reader = await secondServer(network);
  await network.load([invoice(1, [item(1, 10, '5.00')]), receipt(1, [item(1, 4, '9.00')])], { lancar: true });
});

afterEach(() => reader.closeCopy());

const revenue = async () =>
  (await reader.api(charts.byStore, { data_inicio: '2020-01-01', data_final: '2026-12-31' })).lista.total;

const fileOf = ({ folder }, slot = '1') =>
  join(
    folder,
    slot,
    readdirSync(join(folder, slot)).find((name) => name.endsWith('.duckdb')),
  );

/** Marks 1,800 days with no sale, which is more than is copied at a time. */
const addPastDays = () =>
  network.rows(`
    insert into resumo_vendas_dia (dia, filial_id, vendas, receita, farmacia_popular)
    select date '2021-01-01' + day, 1, 0, 0, 0 from generate_series(0, 1799) day`);

test.each([
  ['cut short', (bytes) => bytes.subarray(0, 5000)],
  ['not a database', () => Buffer.from('lixo')],
  ['overwritten in the middle', (bytes) => bytes.fill(7, 20_000, 30_000)],
])('a copy that is %s is built again, and gives the whole figure', async (_how, damage) => {
  expect(await revenue()).toBe('36.00');
  const path = fileOf(reader);
  await reader.closeCopy();
  writeFileSync(path, damage(readFileSync(path)));
  expect((await checkBooks(reader.runtime)).ok).toBe(true);
  expect(await revenue()).toBe('36.00');
  expect(fileOf(reader)).not.toBe(path);
});

test('questions that are under way when the copy is deleted get the whole figure', async () => {
  await addPastDays();
  const answers = Promise.all([revenue(), revenue(), revenue()]);
  await expect
    .poll(() => reader.runtime.surroundings.underWay.size, { interval: 1, timeout: 60_000 })
    .toBeGreaterThan(0);
  rmSync(reader.folder, { recursive: true, maxRetries: 5 });
  expect(await answers).toEqual(['36.00', '36.00', '36.00']);
});

test('a long rebuild shows its progress', async () => {
  await addPastDays();
  const shown = vi.spyOn(reader.runtime.surroundings.underWay, 'delete').mockImplementationOnce(() => false);
  expect(await revenue()).toBe('36.00');
  expect((await reader.api(backgroundWork, {})).lista).toEqual([
    { tarefa: 'Preparando as estatísticas', feito: 4, total: 4 },
  ]);
  expect(shown).toHaveBeenCalledOnce();
});

test('a question that is waiting for the copy holds no connection', async () => {
  let resume;
  const paused = reader.runtime.surroundings.salesCopy.use((file) =>
    file.inTurn(() => new Promise((resolve) => (resume = resolve))),
  );
  await expect.poll(() => resume, { timeout: 60_000 }).toBeDefined();
  // More of them than a PostgreSQL pool has connections.
  const answers = Promise.all(Array.from({ length: 12 }, () => revenue()));
  const till = await openTill(network);
  expect(await till.send('sales', pushedSale(7, [soldItem(1, 1, '9.00')], '9.00'))).toEqual(['carregado']);
  resume();
  await paused;
  expect(new Set(await answers)).toEqual(new Set(['45.00']));
});

test('a database that went back in time, as after a restore, is not answered from its later sales', async () => {
  const earlier = await snapshotOf(network.database);
  await network.load([
    receipt(2, [item(1, 1, '9.00')]),
    receipt(3, [item(1, 1, '9.00')], { issuedAt: '2026-02-01T10:00:00-03:00' }),
  ]);
  expect(await revenue()).toBe('54.00');
  await emptyDatabase(earlier);
  await network.load([receipt(2, [item(1, 2, '10.00')])]);
  expect(await revenue()).toBe('56.00');
});

test('servers that share a data folder keep a copy each, and `check` finds the one that differs through its server', async () => {
  const other = await secondServer(network, reader.folder);
  expect(await revenue()).toBe('36.00');
  await network.rows(`update itens_venda set comissao = 1`);
  await keepCopyFresh(other.runtime);
  expect(readdirSync(reader.folder)).toEqual(['1', '2']);
  await other.closeCopy();

  const { differences } = await checkBooks(other.runtime);
  expect(differences).toEqual([expect.stringContaining(`apague a pasta ${join(reader.folder, '1')},`)]);
  rmSync(join(reader.folder, '1'), { recursive: true });
  expect((await reader.api(reportsContract.rows, { relatorio: 'comissoes', filtros: {} })).somas.comissao).toBe('1.00');
  expect((await checkBooks(other.runtime)).differences).toEqual([]);
});

test("a till's text stays text on its way through the copy", async () => {
  const cfops = ['a,"b', "N'\\L", 'NULL', '[1]\n{é}'];
  await network.load(cfops.map((_, index) => receipt(index + 2, [item(1, 1, '1.00')])));
  for (const [index, cfop] of cfops.entries())
    await network.database
      .updateTable('itens_venda')
      .set({ cfop })
      .where('venda_id', '=', index + 2)
      .execute();
  const { lista } = await reader.api(reportsContract.rows, { relatorio: 'vendas-por-cfop', filtros: {} });
  expect(lista.map(({ codigo }) => codigo)).toEqual(expect.arrayContaining(cfops));
  expect((await checkBooks(reader.runtime)).differences).toEqual([]);
});
