import { countsContract } from '@webgestor/inventory/contract';
import { barcode, boxes, BRANCH, caseBarcode, invoice, item, onDay, receipt, startLaunching } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { launchContract } from '../launch/launch.contract.ts';

let network;
beforeEach(async () => {
  network = await startLaunching({ 1: { prod_prvenda: '3.00' } });
});

const priced = (price) => ({ typed: { 1: { typedPrice: price } } });

test('a relaunch puts the goods back before the sale that followed them', async () => {
  await network.history(invoice(1, [item(2, 10, '10.00')]));
  const dearer = invoice(2, [item(2, 10, '20.00')]);
  await network.launch(dearer);
  network.clock.pass(10);
  await network.history(receipt(1, [item(2, 10, '30.00')], { issuedAt: '2026-03-10T12:05:00-03:00' }));
  await network.remove(dearer);
  expect(await network.books()).toMatchObject({ costOfSales: '100.00' });
  await network.launch(dearer);
  expect(await network.books()).toMatchObject({ costOfSales: '150.00', stockValue: '150.00' });
});

test('and before a count that saw them', async () => {
  const file = invoice(1, [item(2, 10, '20.00')]);
  await network.launch(file);
  network.clock.pass(5);
  const count = await network.api(countsContract.open, { filial_id: 1 });
  await network.api(countsContract.scan, { ...count, cod_barras: barcode(2), quantidade: '10' });
  await network.api(countsContract.post, count);
  network.clock.pass(5);
  await network.remove(file);
  await network.launch(file);
  expect(await network.shelf()).toEqual(['2 10 200.00']);
});

test.each([
  ['newest first', [1, 0], '6.00'],
  ['oldest first', [0, 1], '12.00'],
])('two launches that doubled a price, deleted %s, leave the first price', async (_order, order, between) => {
  const files = [1, 2].map((number) => invoice(number, [item(1, 1, '2.00')]));
  await network.launch(files[0], priced('6.00'));
  await network.launch(files[1], priced('12.00'));
  await network.remove(files[order[0]]);
  expect((await network.prices())[0]).toBe(between);
  await network.remove(files[order[1]]);
  expect((await network.prices())[0]).toBe('3.00');
});

test('a price that was sent to the matrix goes back', async () => {
  const file = invoice(1, [item(1, 1, '2.00')], { recipient: BRANCH });
  const { cab_nota_id, preco_matriz } = await network.launch(file, priced('3.50'));
  await network.api(launchContract.updateCentralPrices, { filial_id: 2, cab_nota_id, preco_matriz });
  expect((await network.prices(1))[0]).toBe('3.50');
  await network.remove(file);
  expect([(await network.prices(1))[0], (await network.prices(2))[0]]).toEqual(['3.00', '3.00']);
});

test('the PMC goes back to that of the invoice before, and then to none', async () => {
  const files = ['31.00', '99.00'].map((pmc, index) =>
    invoice(index + 1, [item(2, 1, '20.00', { pmc })], onDay(index + 1)),
  );
  const ceiling = () => network.texts('select pmc from produtos where produto_id = 2');
  await network.history(...files);
  await network.remove(files[1]);
  expect(await ceiling()).toEqual(['31.00']);
  await network.remove(files[0]);
  expect(await ceiling()).toEqual(['']);
});

test("a wrong match by the supplier's code gives way to the one before it", async () => {
  const file = (number) => invoice(number, [item(9, 1, '2.00', { barcode: undefined })]);
  const matched = async () => (await network.review(file(3))).xml.itens[0]?.produto_id;
  await network.launch(file(1), { picked: { 1: 2 } });
  await network.launch(file(2), { picked: { 1: 3 } });
  expect(await matched()).toBe(3);
  await network.remove(file(2));
  expect(await matched()).toBe(2);
  await network.remove(file(1));
  expect(await network.standing(file(3))).toBe('1 item sem produto cadastrado.');
});

test("a box's barcode is forgotten with the last launch that taught it", async () => {
  const files = [1, 2].map((number) => invoice(number, [boxes(2, 1, 12, '240.00')]));
  const known = () => network.texts(`select trim_scale(fator) from codigos_barras where gtin = '${caseBarcode(2)}'`);
  await network.history(...files);
  await network.remove(files[0]);
  expect(await known()).toEqual(['12']);
  await network.remove(files[1]);
  expect(await known()).toEqual([]);
});
