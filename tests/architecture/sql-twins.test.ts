import { fullName } from '@webgestor/catalog/contract';
import { joinStock, maybeAboveCeiling, maybeBelowCost, PRODUCT_NAME, shelfPrices } from '@webgestor/catalog/server';
import {
  abcCurve,
  averageTicket,
  currentCeiling,
  decimal,
  lowestProfitability,
  percentOf,
  priceFaults,
  priceInStore,
  roundMoney,
  shelfSurplus,
} from '@webgestor/core';
import { asJson, insertRows, rowsOf, toColumns } from '@webgestor/database';
import { average, percentage } from '@webgestor/files';
import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { priceIfSet } from '../../core/src/pricing/prices.ts';
import { abcRanked } from '../../domains/analytics/src/statistics/abc.server.ts';
import { withSurplus } from '../../domains/inventory/src/transfers/suggest-transfers.server.ts';
import { startNetwork } from '../support/network.ts';

// Each rule that also runs in SQL, against core. The cases of one property go to the database together.

const cents = (min, max) => fc.integer({ min, max }).map((value) => (value / 100).toFixed(2));
const orNone = (arbitrary, none = null) => fc.option(arbitrary, { nil: none, freq: 3 });
const day = fc.integer({ min: 8, max: 12 }).map((number) => `2026-03-${String(number).padStart(2, '0')}`);
const casesOf = (shape, numRuns = 400) =>
  fc.sample(fc.record(shape), numRuns).map((each, index) => ({ ...each, id: index + 1 }));

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const query = (statement) => network.run(async (work) => (await statement(work).execute(work.tx)).rows);
const insert = (table, rows) => insertRows(network.database, table, rows).execute();

test('shelf prices, own and inherited, their faults and their markup', async () => {
  // A narrow range, so that a price often equals its cost or its ceiling.
  const price = orNone(cents(495, 505), '0.00');
  const cases = casesOf({
    sale: price,
    promotion: price,
    credit: price,
    loyalty: price,
    pmc: orNone(cents(495, 505)),
    cost: orNone(fc.integer({ min: 4950, max: 5050 }).map((value) => (value / 1000).toFixed(3))),
    permanent: fc.boolean(),
    period: orNone(fc.tuple(day, day).map((days) => days.sort())),
  });
  await insert(
    'produtos',
    cases.map(({ id, pmc, cost }) => ({ produto_id: id, produto: 'P', pmc, custo_informado: cost })),
  );
  await insert(
    'precos',
    cases.map((each) => ({
      produto_id: each.id,
      filial_id: 1,
      prod_prvenda: each.sale,
      prod_prpromocao: each.promotion,
      prod_prcrediario: each.credit,
      prod_prfidelidade: each.loyalty,
    })),
  );
  await insert(
    'promocoes',
    cases.map(({ id, permanent, period }) => ({
      produto_id: id,
      filial_id: 1,
      promocao_permanente: permanent,
      inicio_promocao: period?.[0] ?? null,
      termino_promocao: period?.[1] ?? null,
      promocao_pague: 0,
      promocao_leve: 0,
      tipo_preco_promocao_pl: 'V',
      promocao_vista: false,
      promocao_convenio: false,
    })),
  );

  const found = await query((work) => {
    const { aboveCeiling, belowCost, markup } = shelfPrices(work);
    return sql`
      select ${aboveCeiling} as above, ${belowCost} as below, ${markup} as markup
      from produtos p join precos_vigentes v using (produto_id) ${joinStock(work)}
      order by produto_id, filial_id`;
  });
  expect(found).toEqual(
    cases.flatMap((each) =>
      [false, true].map((inherits) => {
        const { pmc, cost, permanent, period } = each;
        const [sale, offered, credit, loyalty] = [each.sale, each.promotion, each.credit, each.loyalty].map((stored) =>
          priceInStore([inherits ? null : stored, stored], pmc),
        );
        const runs = permanent || (period?.[0] <= '2026-03-10' && period[1] >= '2026-03-10');
        const promotion = runs ? offered : null;
        const faults = [sale, promotion, credit, loyalty]
          .filter(priceIfSet)
          .map((each) => priceFaults(each, { ceiling: pmc, cost: cost && roundMoney(cost) }));
        return {
          above: faults.some(({ aboveCeiling }) => aboveCeiling),
          below: faults.some(({ belowCost }) => belowCost),
          markup: lowestProfitability({ sale, promotion, credit, purchase: cost }).markup?.toFixed(2) ?? null,
        };
      }),
    ),
  );
});

test('the quick search for faults misses no product that is at fault in some store', async () => {
  const amount = orNone(cents(495, 505));
  const inStore = fc.record({ sale: amount, promotion: amount, listed: amount, last: amount, mean: amount });
  const cases = casesOf({ pmc: amount, typed: amount, stores: fc.tuple(inStore, inStore) });
  const perStore = (row) =>
    cases.flatMap(({ id, stores }) => stores.map((each, at) => ({ produto_id: id, filial_id: at + 1, ...row(each) })));
  await insert(
    'produtos',
    cases.map(({ id, pmc, typed }) => ({ produto_id: id, produto: 'P', pmc, custo_informado: typed })),
  );
  await insert(
    'precos',
    perStore(({ sale, promotion }) => ({ prod_prvenda: sale, prod_prpromocao: promotion })),
  );
  await insert(
    'tetos_cmed',
    perStore(({ listed }) => ({ pmc: listed, pmc_em: '2026-03-01', preco_anterior: 0, ambiguo: false })),
  );
  await insert(
    'saldos',
    perStore(({ last, mean }) => ({ saldo: 1, saldo_valor: 5, ultimo_custo: last, custo_medio: mean })),
  );
  for (const [fault, suspectsOf] of [
    ['aboveCeiling', maybeAboveCeiling],
    ['belowCost', maybeBelowCost],
  ]) {
    const faulty = await query(
      (work) => sql`
        select produto_id from produtos p join precos_vigentes v using (produto_id) ${joinStock(work)}
        where ${shelfPrices(work)[fault]}`,
    );
    const suspects = await network.run(suspectsOf);
    expect(faulty.length).toBeGreaterThan(0);
    expect(suspects.length).toBeLessThan(cases.length);
    expect(faulty.filter(({ produto_id }) => !suspects.includes(produto_id))).toEqual([]);
  }
});

test("a store's ceiling, between the product's own and the CMED list's", async () => {
  const source = fc.record({ pmc: orNone(cents(1, 9999)), at: day });
  const cases = casesOf({ own: source, listed: source });
  await insert(
    'produtos',
    cases.map(({ id, own }) => ({ produto_id: id, produto: 'P', pmc: own.pmc, pmc_em: own.at })),
  );
  await insert(
    'tetos_cmed',
    cases.map(({ id, listed }) => ({
      produto_id: id,
      filial_id: 1,
      pmc: listed.pmc,
      pmc_em: listed.at,
      preco_anterior: 0,
      ambiguo: false,
    })),
  );
  expect(await network.rows('select pmc from precos_vigentes where filial_id = 1 order by produto_id')).toEqual(
    cases.map(({ own, listed }) => ({ pmc: currentCeiling([own, listed])?.toFixed(2) ?? null })),
  );
});

test("a product's name", async () => {
  const cases = casesOf(
    { produto: fc.constantFrom('Dipirona', 'A B'), apresentacao: fc.constantFrom(null, '', '20 cp') },
    30,
  );
  const found = await query(() => sql`select ${PRODUCT_NAME} as name from ${rowsOf('produtos', cases)}`);
  expect(found.map(({ name }) => name)).toEqual(cases.map(fullName));
});

test('what a store can spare or lacks', async () => {
  const cases = casesOf(
    {
      saldo: cents(-500, 3000),
      prod_estminimo: orNone(cents(0, 1000), '0'),
      units: orNone(fc.oneof(fc.nat(60), cents(0, 6000))),
      coming: orNone(fc.nat(5)),
    },
    2000,
  );
  const types = Object.fromEntries(
    ['saldo', 'prod_estminimo', 'units', 'coming'].map((name) => [name, 'decimal(18, 4)']),
  );
  const shelves = await toColumns(
    network.database,
    sql`select * from json_to_recordset(${asJson(cases)}) shelves (saldo numeric, prod_estminimo numeric, units numeric, coming numeric)`,
    types,
  );
  const { rows: found } = await network.runtime.surroundings.salesCopy.use((file) =>
    file.connected((columns) => withSurplus(shelves).execute(columns)),
  );
  expect(found.map(({ surplus }) => surplus)).toEqual(
    cases.map(({ saldo, prod_estminimo, units, coming }) =>
      shelfSurplus({
        stock: saldo,
        minimum: prod_estminimo,
        // 30 days, at the pace of 90.
        demand: decimal(String(units ?? 0)).dividedBy(3),
        coming: String(coming ?? 0),
      }).toFixed(),
    ),
  );
});

test('the ABC curve', async () => {
  const curve = fc.record({
    values: fc.array(fc.oneof(cents(-200, 2000), fc.constantFrom('0.00', '5.00')), { minLength: 1, maxLength: 20 }),
    shares: fc.constantFrom(['50', '30', '20'], ['80', '20', '0'], ['0', '33.33', '66.67']),
  });
  for (const { values, shares } of fc.sample(curve, 60)) {
    const classes = shares.map((share, index) => ({ name: 'ABC'[index], share }));
    const items = values.map((value, index) => ({ id: index + 1, value }));
    const rows = sql`select * from json_to_recordset(${asJson(items)}) items (id integer, value numeric)`;
    const ranked = abcRanked(sql`select id as produto_id, value as valor from (${rows}) given`, classes);
    const found = await query(() => sql`select * from (${ranked}) curve order by curva_classificacao`);
    expect(found.map(({ produto_id, curva_classe, acumulado }) => [produto_id, curva_classe, acumulado])).toEqual(
      abcCurve(items, classes).items.map(({ item, className, cumulativeShare }) => [
        item.id,
        className,
        cumulativeShare.toFixed(2),
      ]),
    );
  }
});

test('a percentage and an average', async () => {
  const cases = casesOf({ part: cents(-99_999, 99_999), whole: orNone(cents(1, 4000), '0') });
  const found = await query(
    () => sql`
      select ${sql.raw(percentage('part', 'whole'))} as share, ${sql.raw(average('part', 'round(whole)'))} as mean
      from json_to_recordset(${asJson(cases)}) figures (part numeric, whole numeric)`,
  );
  expect(found).toEqual(
    cases.map(({ part, whole }) => ({
      share: percentOf(part, whole)?.toFixed(2) ?? null,
      mean: averageTicket(part, Math.round(whole)).toFixed(2),
    })),
  );
});
