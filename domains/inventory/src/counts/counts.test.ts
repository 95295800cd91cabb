import { mergeProducts } from '@webgestor/catalog/contract';
import { barcode, invoice, item, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { countsContract, countSheet } from './counts.contract.ts';
import { scannerMachine } from './scanner.machine.ts';

let network, count;

beforeEach(async () => {
  network = await startNetwork();
  await network.load(
    [
      invoice(
        1,
        [1, 2, 3].map((product) => item(product, 10, `${product}.00`)),
      ),
    ],
    { lancar: true },
  );
  count = await network.api(countsContract.open, { filial_id: 1 });
  network.clock.pass(1);
});

const scan = (product, quantidade) =>
  network.api(countsContract.scan, { ...count, cod_barras: barcode(product), quantidade });
const review = (ver) => network.api(countsContract.review, { ...count, ver });
const post = (more) => network.api(countsContract.post, { ...count, ...more });
const sell = (number, product, units, time) =>
  network.load([receipt(number, [item(product, units, '9.00')], { issuedAt: `2026-03-10T${time}-03:00` })]);

async function balances() {
  await network.books();
  return (await network.rows('select saldo::float from saldos order by produto_id')).map(({ saldo }) => saldo);
}

test('the store keeps selling: a sale before the reading is expected, and one after it comes off what was counted', async () => {
  await scan(1, '6');
  await scan(2, '12');
  network.clock.pass(10);
  await sell(1, 1, 2, '12:05:00');
  expect(await scan(1)).toMatchObject({ quantidade: '7.0000' });
  await sell(2, 1, 1, '11:00:00');

  const differences = {
    sobras: { unidades: '2.0000', valor: '4.00' },
    faltas: { unidades: '-2.0000', valor: '-2.00' },
  };
  expect(await review('diferencas')).toMatchObject({
    ...differences,
    produtos: { contados: 2, diferencas: 2, pendentes: 1 },
    lista: [{ produto_id: 2 }, { produto_id: 1, esperado: '9.0000' }],
  });
  expect(await balances()).toEqual([7, 10, 10]);
  await post();
  expect(await balances()).toEqual([5, 12, 10]);
  expect(await review()).toMatchObject(differences);
  for (const again of [post, () => scan(1)]) expect((await network.refusalOf(again)).code).toBe('count-closed');

  await network.api(countsContract.cancel, count);
  expect(await balances()).toEqual([7, 10, 10]);
});

test('what was not counted goes to zero on request, unless it has sold meanwhile', async () => {
  expect((await network.refusalOf(post)).code).toBe('nothing-counted');
  await network.api(countsContract.correct, { ...count, produto_id: 1, quantidade: '10' });
  await sell(1, 2, 1, '12:00:30');
  expect((await review('pendentes')).nao_contados).toEqual({ unidades: '-10.0000', valor: '-30.00' });
  await post({ zerar_nao_contados: true });
  expect(await balances()).toEqual([10, 9, 0]);
});

test("a category's count takes only its products", async () => {
  await network.rows('update produtos set categoria_id = 1 where produto_id = 1');
  count = await network.api(countsContract.open, { filial_id: 1, categoria_id: 1 });
  expect((await network.refusalOf(() => scan(2))).code).toBe('outside-count');
  await post({ zerar_nao_contados: true });
  expect(await balances()).toEqual([0, 10, 10]);
});

test('a sheet adds up its rows of a product, as of the opening, and loading it again changes nothing', async () => {
  await sell(1, 1, 2, '12:00:30');
  const arquivo = Buffer.from(`EAN;Contado\n${barcode(1)};4\n${barcode(9)};1\n${barcode(1)};5\n${barcode(2)};muitos\n`);
  const load = async () => (await network.api(countSheet.load, { ...count, arquivo })).totais;
  expect(await load()).toEqual({ criado: 2, alterado: 0, igual: 0, recusado: 2 });
  expect(await load()).toMatchObject({ igual: 2 });
  await post();
  expect(await balances()).toEqual([7, 10, 10]);
});

test("a product's count is not stored in part, and a name does not win over another barcode", async () => {
  const arquivo = Buffer.from(
    `EAN;Produto;Contado\n${barcode(1)};;4\n${barcode(1)};;cinco\n${barcode(9)};Produto 2;1\n`,
  );
  expect((await network.api(countSheet.load, { ...count, arquivo })).totais).toMatchObject({ criado: 0, recusado: 3 });
});

test('merged products add up in a count that is open, and one that is posted can still be reversed', async () => {
  for (const product of [1, 2, 3]) await scan(product, '4');
  await network.api(mergeProducts, { duplicado_id: 3, produto_id: 2 });
  await post();
  expect(await balances()).toEqual([4, 8]);
  await network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 });
  expect(await balances()).toEqual([12]);
  await network.api(countsContract.cancel, count);
  expect(await balances()).toEqual([30]);
});

test('readings that come faster than the server all count, and a bad one is kept in sight', async () => {
  const scanner = createActor(scannerMachine, { input: { api: network.api, countId: count.contagem_id } }).start();
  for (const typed of [barcode(1), '555', `12*${barcode(1)}`, barcode(1)]) scanner.send({ type: 'READ', typed });
  const { context } = await waitFor(scanner, (snapshot) => snapshot.context.waiting.length === 0);
  expect(context).toMatchObject({
    last: { quantidade: '14.0000' },
    refused: [{ reason: 'Nenhum produto tem o código de barras 555.' }],
  });
});

test("a reading's multiplier is read like any typed figure", async () => {
  const scanner = createActor(scannerMachine, { input: { api: network.api, countId: count.contagem_id } }).start();
  for (const times of ['1.200', '0,5', '1200.500']) scanner.send({ type: 'READ', typed: `${times}*${barcode(1)}` });
  const { context } = await waitFor(scanner, (snapshot) => snapshot.context.waiting.length === 0);
  expect(context).toMatchObject({ last: { quantidade: '1200.5000' }, refused: [{ typed: `1200.500*${barcode(1)}` }] });
});

test('a DataMatrix counts as its barcode, however long it is', async () => {
  const read = (cod_barras) => network.api(countsContract.scan, { ...count, cod_barras });
  await read(`010${barcode(1)}2190000117280101` + '10L42');
  const whole = `]d2010${barcode(1)}7131234567890123\u001d21${'9'.repeat(20)}\u001d1728010110${'L'.repeat(20)}`;
  expect(await read(whole)).toEqual({ produto: 'PRODUTO 1', quantidade: '2.0000' });
  await expect(read(`010${barcode(9)}17280101`)).rejects.toThrow(`código de barras 0${barcode(9)}.`);
});
