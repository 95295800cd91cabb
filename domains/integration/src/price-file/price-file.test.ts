import { downloadPriceFile, priceCentrals, storesContract } from '@webgestor/stores/contract';
import { barcode, invoice, item, startNetwork, STRANGER } from '@webgestor/testing';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { priceFileFeed } from './price-file.contract.ts';

let network, pull;

/** Gives a function for the prices that changed since it was last called. */
async function follow(storeId) {
  const { api } = await network.till(storeId);
  let cursor = 0;
  return async (limite) => {
    const page = await api(priceFileFeed, { cursor, limite });
    cursor = page.cursor;
    return page.lista.map(({ produto_id, prod_prvenda }) => `${produto_id}: ${prod_prvenda}`);
  };
}

const reprice = (product, price) =>
  `update precos set prod_prvenda = ${price} where produto_id = ${product} and filial_id = 1`;

beforeEach(async () => {
  network = await startNetwork();
  await network.load(
    [
      invoice(
        1,
        [1, 2, 3].map((product) => item(product, 1, '1.00', { pmc: '10.00' })),
      ),
    ],
    { lancar: true },
  );
  pull = await follow(2);
});

test('a store gets everything once, a page at a time, and then only what changes', async () => {
  expect([await pull(2), await pull(2), await pull(2)]).toEqual([['1: 10.00', '2: 10.00'], ['3: 10.00'], []]);
  await network.rows(reprice(2, 8));
  await network.rows(reprice(2, 9));
  expect([await pull(), await pull()]).toEqual([['2: 9.00'], []]);
});

test("a store's own price reaches only it and those that follow it", async () => {
  await network.api(storesContract.create, { fantasia: 'Terceira', cnpj: STRANGER.cnpj, estado: 'AC' });
  const third = await follow(3);
  await Promise.all([pull(), third()]);
  await network.rows('insert into precos (produto_id, filial_id, prod_prvenda) values (1, 2, 7)');
  expect([await pull(), await third()]).toEqual([['1: 7.00'], []]);

  const { central_id } = await network.api(priceCentrals.create, { central: 'Norte', filial_id: 2 });
  const [store] = (await network.api(storesContract.read, { filial_id: 3 })).lista;
  await network.api(storesContract.update, { ...store, central_id });
  expect(await third()).toContain('1: 7.00');
  await network.rows('delete from precos where filial_id = 2');
  expect(await third()).toEqual(['1: 10.00']);
});

// The embedded database runs one transaction at a time.
test.runIf(process.env.TEST_DATABASE_URL)('a change that commits after a later one is not skipped', async () => {
  await pull();
  const slow = await network.database.startTransaction().execute();
  await sql.raw(reprice(1, 5)).execute(slow);
  await network.rows(reprice(2, 6));
  const first = await pull();
  await slow.commit().execute();
  expect([first, await pull()]).toEqual([['2: 6.00'], ['1: 5.00']]);
});

test('readers that pull while prices change end with every last price', async () => {
  const readers = [pull, await follow(1)].map((next) => ({ next, prices: new Map() }));
  const read = async ({ next, prices }) => (await next()).forEach((line) => prices.set(line[0], line));
  const writers = [1, 2, 3].map(async (product) => {
    for (let step = 1; step <= 18; step += 1) await network.rows(reprice(product, step / 2));
  });
  await Promise.all([
    ...writers,
    ...readers.map(async (reader) => {
      for (let round = 0; round < 10; round += 1) await read(reader);
    }),
  ]);
  for (const reader of readers) {
    await read(reader);
    expect([...reader.prices.values()].sort()).toEqual(['1: 9.00', '2: 9.00', '3: 9.00']);
  }
});

test('a cursor from another database is refused', async () => {
  const { api } = await network.till(2);
  await expect(api(priceFileFeed, { cursor: 999 })).rejects.toMatchObject({ code: 'unknown-cursor', status: 409 });
});

test('the panel offers the file, whole or from a day, and no name in it is a formula', async () => {
  await network.rows("update produtos set produto = '=1+1; x', apresentacao = null where produto_id = 1");
  const lines = async (dataI) => {
    const { path } = await network.api(downloadPriceFile, { filial_id: 2, dataI });
    return (await network.server.inject(path)).body.split('\r\n');
  };
  expect((await lines('2026-03-10')).slice(0, 2)).toEqual([
    '\uFEFFproduto_id;codigo;cod_barras;produto;prod_prvenda;prod_prpromocao;inicio_promocao;termino_promocao',
    `1;;${barcode(1)};"'=1+1; x";10,00;0,00;;`,
  ]);
  expect([(await lines()).length, (await lines('2026-03-11')).length]).toEqual([5, 2]);
});
