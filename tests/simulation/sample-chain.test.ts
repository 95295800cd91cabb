import { completeChain, growChain, openChain } from '@webgestor/app/demo';
import { checkBooks } from '@webgestor/app/server';
import { reportsContract } from '@webgestor/reports/contract';
import { refillsContract } from '@webgestor/sales/contract';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { emptyDatabase, startNetwork, testRuntime } from '../support/index.ts';

const SIZE = { stores: 3, products: 120, months: 1, salesPerDay: 6 };

async function booksAfterGrowingAt(...moments) {
  const database = await emptyDatabase();
  for (const moment of moments)
    await growChain(
      testRuntime(database, {}, () => new Date(moment)),
      SIZE,
    );
  return checkBooks(testRuntime(database));
}

test('the sample chain passes check, and is the same whether it grows at once or keeps selling', async () => {
  const atOnce = await booksAfterGrowingAt('2026-03-17T20:00:00Z');
  expect(atOnce).toMatchObject({ ok: true, totals: { invoices: expect.any(Number) } });
  expect(atOnce.totals.sales).toBeGreaterThan(300);
  expect(await booksAfterGrowingAt('2026-03-16T03:00:00Z', '2026-03-16T15:00:00Z', '2026-03-17T20:00:00Z')).toEqual(
    atOnce,
  );
});

test('a chain that opens with this month gets the same sales once its history is in, even if that was interrupted', async () => {
  const [size, now] = [{ ...SIZE, products: 60, months: 2, salesPerDay: 3 }, () => new Date('2026-03-17T20:00:00Z')];
  const salesOf = async (database) =>
    (await sql`select min(dia), count(*), sum(receita) from vendas_vigentes`.execute(database)).rows[0];
  const forward = await emptyDatabase();
  await growChain(testRuntime(forward, {}, now), size);
  const whole = await salesOf(forward);

  const runtime = testRuntime(await emptyDatabase(), {}, now);
  const { database } = runtime;
  await openChain(runtime, size);
  expect((await salesOf(database)).min).toBe('2026-03-01');

  const [stopping, shown] = [new AbortController(), []];
  async function giveWay() {
    if (shown.push(...[...runtime.surroundings.underWay].map(({ feito }) => feito)) === 10) stopping.abort();
  }
  await completeChain(runtime, size, { giveWay, stop: stopping.signal });
  expect(shown).toEqual([0, 0, 0, 0, 0, 1, 1, 1, 1, 1]);
  expect((await salesOf(database)).min).toBe('2026-01-16');
  expect((await salesOf(database)).count).toBeLessThan(whole.count);

  await openChain(runtime, size);
  await completeChain(runtime, size);
  expect(await salesOf(database)).toEqual(whole);
  expect((await checkBooks(runtime)).differences).toEqual([]);
  expect(await database.selectFrom('movimentos').selectAll().where('saldo', '<', '0').execute()).toEqual([]);
});

test("the sample has clients to call, and its controlled batches close each period as the ledger's sums do", async () => {
  const size = { stores: 3, products: 120, months: 3, salesPerDay: 6 };
  const { api, rows } = await startNetwork({ found: (runtime) => growChain(runtime, size) });
  expect((await api(refillsContract.list, {})).total).toBeGreaterThan(0);

  const linesOf = async (dataI, dataF) =>
    (await api(reportsContract.rows, { relatorio: 'controlados-por-lote', filtros: { dataI, dataF }, porPagina: 100 }))
      .lista;
  const held = (lines, figure) =>
    lines
      .filter((line) => Number(line[figure]) !== 0)
      .map((line) => [line.filial_id, line.produto_id, line.num_lote, Number(line[figure])].join())
      .sort();
  const [last, current] = [await linesOf(), await linesOf('2026-01-01', '2026-03-10')];
  expect([held(last, 'inicial'), held(last, 'saldo')]).toEqual([[], held(current, 'inicial')]);
  const summed = await rows(`
    select filial_id, produto_id, number as num_lote, sum(quantity) as saldo
    from movimentos join produtos using (produto_id),
      jsonb_to_recordset(variacao_lotes) batch (number text, quantity numeric)
    where psicotropico or antimicrobiano
    group by 1, 2, 3`);
  expect(summed.length).toBeGreaterThan(5);
  const inBatches = current.filter(({ num_lote }) => num_lote !== 'Sem lote');
  expect(held(inBatches, 'saldo')).toEqual(held(summed, 'saldo'));
});
