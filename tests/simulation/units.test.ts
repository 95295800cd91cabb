import { mergeProducts, productSheet } from '@webgestor/catalog/contract';
import { countsContract, countSheet, stockSheet } from '@webgestor/inventory/contract';
import { beforeEach, expect, test } from 'vitest';
import {
  barcode,
  batch,
  boxes,
  caseBarcode,
  csv,
  invoice,
  item,
  onDay,
  openTill,
  pushedSale,
  receipt,
  soldItem,
  startLaunching,
  SUPPLIER,
} from '../support/index.ts';

let network;
beforeEach(async () => {
  network = await startLaunching({ 2: { tipo_preco: 'M' } });
});

test('after a box of 12, loose units are loose units and a box of 6 is 6', async () => {
  await network.history(invoice(1, [boxes(1, 2, 12, '240.00')]));
  await network.history(invoice(2, [item(1, 5, '20.00')]), invoice(3, [boxes(1, 1, 6, '120.00')]));
  expect(await network.shelf()).toEqual(['1 35 700.00']);
});

test("a box that does not count its pieces goes by its barcode, even another supplier's", async () => {
  await network.history(invoice(1, [boxes(1, 1, 12, '240.00')]));
  const uncounted = item(1, 2, '240.00', { barcode: caseBarcode(1), unit: 'CX', code: 'Z' });
  await network.history(invoice(2, [uncounted], { issuer: { ...SUPPLIER, cnpj: '12ABC34501DE35' } }));
  expect(await network.shelf()).toEqual(['1 36 720.00']);
});

test('a typed factor is remembered for that unit alone', async () => {
  const bale = (number) => invoice(number, [item(1, 1, '200.00', { unit: 'FD' })]);
  await network.launch(bale(1), { typed: { 1: { factor: '10' } } });
  expect([await network.standing(bale(2)), await network.standing(invoice(3, [item(1, 3, '20.00')]))]).toEqual([
    'pronta',
    'pronta',
  ]);
  await network.history(bale(2), invoice(3, [item(1, 3, '20.00')]));
  expect(await network.shelf()).toEqual(['1 23 460.00']);
});

test('two units under one barcode are asked about once', async () => {
  const tablets = (number) =>
    invoice(number, [item(1, 2, '20.00', { pieces: { barcode: barcode(1), quantity: '60' } })]);
  await network.review(tablets(1));
  expect(await network.standing(tablets(1))).toContain('a nota não diz qual das duas a loja vende');
  await network.launch(tablets(1), { typed: { 1: { factor: '1' } } });
  expect(await network.standing(tablets(2))).toBe('pronta');
  await network.history(tablets(2));
  expect(await network.shelf()).toEqual(['1 4 80.00']);
});

test.each([
  ['pieces', ['6', '18'], '30.00', ['A 6', 'B 18']],
  ['boxes', ['1', '1'], '360.00', ['A 12', 'B 12']],
])('batches and a PMC that count %s', async (_unit, [first, second], pmc, batches) => {
  const line = boxes(2, 2, 12, '240.00', { pmc, batches: [batch('A', first, '2026-09-01'), batch('B', second)] });
  expect((await network.launch(invoice(1, [line]))).warned).toEqual([]);
  expect(await network.batches()).toEqual(batches);
  expect(await network.texts('select pmc from produtos where produto_id = 2')).toEqual(['30.00']);
  expect(await network.prices()).toEqual(['30.00', '30.00', '30.00']);
});

test("a box's barcode is 12 units on a receipt, in a push, in the store's own note and in a count", async () => {
  await network.history(invoice(1, [boxes(1, 5, 12, '120.00')], onDay(1)));
  await network.history(receipt(1, [item(1, 1, '300.00', { barcode: caseBarcode(1), unit: 'CX' })]));
  const till = await openTill(network);
  await till.send(
    'sales',
    pushedSale(7, [soldItem(1, 1, '290.00', { cod_barras: caseBarcode(1) })], '290.00', {
      venda_data_hora: '2026-03-09T09:00:00',
    }),
  );
  const returned = receipt(2, [boxes(1, 1, 12, '120.00', { cfop: '5202' })], {
    model: '55',
    purpose: '4',
    recipient: SUPPLIER,
  });
  await network.history(returned);
  expect(await network.shelf()).toEqual(['1 24 240.00']);
  expect(await network.books()).toMatchObject({ salesAmount: '590.00', costOfSales: '240.00' });

  const count = await network.api(countsContract.open, { filial_id: 1 });
  await network.api(countsContract.scan, { ...count, cod_barras: caseBarcode(1), quantidade: '2' });
  expect(await network.api(countsContract.scan, { ...count, cod_barras: barcode(1) })).toMatchObject({
    quantidade: '25.0000',
  });
});

test('a product that a box registers is sold by the piece, at the PMC of a piece', async () => {
  await network.history(invoice(1, [boxes(4, 2, 12, '120.00', { pmc: '180.00' })]), receipt(1, [item(4, 1, '15.00')]));
  expect(await network.shelf()).toEqual(['4 23 230.00']);
  expect((await network.prices())[3]).toBe('15.00');
});

test("a supplier's code does not win over another barcode or other goods, and a filler is no code", async () => {
  const plain = (code, description) => item(0, 1, '1.00', { code, description, barcode: undefined });
  await network.history(
    invoice(1, [
      item(1, 1, '1.00'),
      plain('77', 'GAZE ESTERIL'),
      plain('CFOP5102', 'LUVA LATEX'),
      plain('CFOP5102', 'SERINGA 5ML'),
    ]),
    invoice(2, [
      item(9, 1, '1.00', { code: 'P1' }),
      plain('77', 'TERMOMETRO DIGITAL'),
      plain('CFOP5102', 'SERINGA 5ML'),
    ]),
  );
  expect(
    await network.texts(
      'select produto, trim_scale(saldo) from produtos join saldos using (produto_id) order by produto_id',
    ),
  ).toEqual(['Produto 1 1', 'GAZE ESTERIL 1', 'LUVA LATEX 1', 'SERINGA 5ML 2', 'PRODUTO 9 1', 'TERMOMETRO DIGITAL 1']);
});

test("a return that copies a purchase's box, with the piece's barcode, is of its pieces", async () => {
  await network.history(invoice(1, [boxes(1, 3, 12, '120.00')]));
  const copied = item(1, 1, '120.00', { unit: 'CX', cfop: '5411' });
  await network.history(receipt(1, [copied], { model: '55', purpose: '4', recipient: SUPPLIER }));
  expect(await network.shelf()).toEqual(['1 24 240.00']);
});

test('a case that was sold before any invoice counted it is corrected when one does', async () => {
  const sold = receipt(2, [item(1, 1, '300.00', { barcode: caseBarcode(1), unit: 'CX' })]);
  await network.history(receipt(1, [item(1, 1, '30.00')]), sold, invoice(1, [boxes(1, 2, 12, '240.00')]));
  expect(await network.shelf()).toEqual(['1 11 220.00']);
  expect(await network.books()).toMatchObject({ sales: 2, salesAmount: '330.00', costOfSales: '260.00' });
});

test('a cheap generic keeps its PMC when it comes in boxes, and an older invoice does not raise its price', async () => {
  await network.launch(invoice(1, [item(2, 10, '2.00', { pmc: '30.00' })], onDay(2)));
  await network.launch(invoice(2, [boxes(2, 2, 12, '24.00', { pmc: '31.00' })], onDay(3)));
  await network.launch(invoice(3, [item(2, 10, '2.00', { pmc: '36.00' })], onDay(1)));
  expect([await network.texts('select pmc from produtos where produto_id = 2'), (await network.prices())[1]]).toEqual([
    ['31.00'],
    '31.00',
  ]);
});

test("a sheet's row under a box's barcode counts boxes, and never gives the piece the box's price", async () => {
  await network.history(invoice(1, [boxes(1, 1, 12, '240.00')]));
  const stock = csv('Código de barras;Quantidade;Custo', `${caseBarcode(1)};3;240,00`);
  await network.api(stockSheet.load, { arquivo: stock, data: '2026-03-09' });
  expect(await network.shelf()).toEqual(['1 36 720.00']);

  const count = await network.api(countsContract.open, { filial_id: 1 });
  await network.api(countSheet.load, {
    ...count,
    arquivo: csv('Código de barras;Quantidade', `${caseBarcode(1)};2`, `${barcode(1)};5`),
  });
  await network.api(countsContract.post, count);
  expect(await network.shelf()).toEqual(['1 29 580.00']);

  await network.api(productSheet.load, {
    arquivo: csv('Código de barras;Produto;Preço de venda', `${caseBarcode(1)};Produto 1;330,00`),
  });
  expect((await network.prices())[0]).toBe('30.00');
});

test('a merged duplicate gives its twin the boxes that it was known in', async () => {
  await network.history(
    invoice(1, [boxes(1, 1, 12, '240.00', { pmc: '30.00' })]),
    invoice(2, [boxes(3, 1, 6, '120.00')]),
  );
  await network.api(mergeProducts, { duplicado_id: 1, produto_id: 3 });
  await network.history(invoice(3, [item(1, 1, '240.00', { barcode: caseBarcode(1), unit: 'CX' })]));
  expect(await network.shelf()).toEqual(['3 30 600.00']);
});
