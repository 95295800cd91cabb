import { storesContract } from '@webgestor/stores/contract';
import {
  barcode,
  BRANCH,
  cancellation,
  HEAD_OFFICE,
  invoice,
  item,
  openTill,
  receipt,
  startNetwork,
  SUPPLIER,
} from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { invoicesFeed } from './store-api.contract.ts';

const bought = invoice(1, [
  item(1, 10, '4.00', { batches: [{ number: 'A1', quantity: '10', madeOn: '2026-01-01', expiresOn: '2028-01-01' }] }),
]);

let network, till;
beforeEach(async () => {
  network = await startNetwork();
  await network.load([bought], { lancar: true });
  till = await openTill(network);
});

test('a count sets the balance at its instant, adding up the shelves of a product', async () => {
  const shelves = [3, 4].map((units) => ({ cod_barras: barcode(1), quantidade: String(units) }));
  const count = { numero: 1, data_hora: '2026-03-10T10:00:00', item: shelves };
  const results = await till.push(
    'counts',
    count,
    count,
    { ...count, item: shelves.slice(1) },
    { ...count, numero: 2, item: [{ codigo: 'X', quantidade: '1' }] },
  );
  expect(results.map(({ situacao, tipo }) => tipo ?? situacao)).toEqual([
    'carregado',
    'repetido',
    'conflict',
    'unknown-product',
  ]);
  await till.upload(receipt(1, [item(1, 1, '9.00')]));
  expect(await network.books()).toMatchObject({ stockQuantity: '7.0000', stockValue: '28.00' });
});

test('the shortage notebook takes a product or a description, once', async () => {
  const noted = { numero: 1, data_hora: '2026-03-10T10:00:00' };
  const results = await till.push(
    'shortages',
    { ...noted, cod_barras: barcode(1), quantidade: '2' },
    { ...noted, cod_barras: barcode(1) },
    { ...noted, numero: 2, produto: 'Colírio novo' },
    { ...noted, numero: 3, cod_barras: barcode(9) },
  );
  expect(results.map(({ situacao }) => situacao)).toEqual(['carregado', 'repetido', 'carregado', 'recusado']);
  expect(await network.rows('select produto_id, descricao, quantidade from faltas order by numero')).toEqual([
    { produto_id: 1, descricao: null, quantidade: '2.0000' },
    { produto_id: null, descricao: 'Colírio novo', quantidade: '1.0000' },
  ]);
});

test("a key loads and cancels none of another store's files", async () => {
  const theirs = receipt(1, [item(1, 1, '1.00')]);
  const results = await (await openTill(network, 2)).upload(theirs, cancellation(theirs), bought, cancellation(bought));
  expect(results.map(({ situacao }) => situacao)).toEqual(['recusado', 'recusado', 'recusado', 'recusado']);
});

describe("the chain's own NF-e", () => {
  const issued = (number, items, recipient = SUPPLIER) =>
    invoice(number, items, { issuer: HEAD_OFFICE, recipient, issuedAt: '2026-03-09T10:00:00-03:00' });

  test.each([
    ['a sale counts as one', '5102', { sales: 1, salesAmount: '18.00', stockQuantity: '8.0000' }],
    ['one that repeats a receipt counts nowhere', '5929', { sales: 0, stockQuantity: '10.0000' }],
    ['a return to a supplier leaves stock', '5202', { sales: 0, stockQuantity: '8.0000', stockValue: '32.00' }],
  ])('%s, until it is cancelled', async (_what, cfop, books) => {
    const note = issued(2, [item(1, 2, '9.00', { cfop })]);
    expect((await till.upload(note, note)).map(({ situacao }) => situacao)).toEqual(['carregado', 'repetido']);
    expect(await network.books()).toMatchObject(books);
    await till.upload(cancellation(note));
    expect(await network.books()).toMatchObject({ sales: 0, stockQuantity: '10.0000' });
  });

  test('a cancellation that comes first keeps its goods in stock', async () => {
    const note = issued(2, [item(1, 2, '9.00', { cfop: '5202' }), item(1, 1, '9.00')]);
    await till.upload(cancellation(note));
    await till.upload(note);
    expect(await network.books()).toMatchObject({ sales: 0, stockQuantity: '10.0000' });
  });

  test('a transfer leaves one store, and enters the other when that one has it too', async () => {
    const note = issued(2, [item(1, 3, '4.00', { cfop: '6152' })], BRANCH);
    await till.upload(note);
    expect(await network.rows('select from notas_recebidas where filial_id = 2')).toEqual([]);
    expect(await network.load([note], { lancar: true })).toMatchObject([{ situacao: 'carregado' }]);
    expect(await network.rows('select saldo, saldo_valor from saldos order by filial_id')).toEqual([
      { saldo: '7.0000', saldo_valor: '28.00' },
      { saldo: '3.0000', saldo_valor: '12.00' },
    ]);
    expect(await network.books()).toMatchObject({ sales: 0 });
  });
});

describe('invoices', () => {
  const pending = () => network.rows('select cab_nota_id, operacao, motivo from notas_pendentes');
  const launch = { cab_nota_id: 2, operacao: 'lancamento' };

  test('reach their own store, with their lines and batches', async () => {
    expect((await till.api(invoicesFeed, {})).lista).toMatchObject([
      {
        operacao: 'lancamento',
        chave: bought.key,
        item: [{ produto_id: 1, lotes: [{ num_lote: 'A1', quantidade: '10' }] }],
      },
    ]);
    expect(await (await openTill(network, 2)).api(invoicesFeed, {})).toMatchObject({ lista: [], excluidos: [] });
  });

  test('are pending, in a store that confirms them, until it has confirmed each launch and each deletion', async () => {
    network.clock.pass(1);
    const [store] = (await network.api(storesContract.read, { filial_id: 1 })).lista;
    await network.api(storesContract.update, { ...store, confirma_notas: true });
    await network.load([invoice(2, [item(1, 1, '4.00')])], { lancar: true });
    const { cursor } = await till.api(invoicesFeed, {});

    await till.push('confirmations', { ...launch, motivo: 'Produto bloqueado' });
    expect(await pending()).toEqual([{ ...launch, motivo: 'Produto bloqueado' }]);
    expect(await (await openTill(network, 2)).push('confirmations', launch)).toMatchObject([{ tipo: 'not-found' }]);
    expect(await till.send('confirmations', launch, { ...launch, operacao: 'exclusao' })).toEqual([
      'carregado',
      'Esta nota não foi excluída.',
    ]);
    expect(await till.send('confirmations', { ...launch, motivo: 'Atrasado' })).toEqual(['repetido']);
    expect(await pending()).toEqual([]);

    await network.rows("update notas set excluida_em = '2026-03-10T16:00Z' where cab_nota_id = 2");
    expect((await till.api(invoicesFeed, { cursor })).lista).toMatchObject([{ cab_nota_id: 2, operacao: 'exclusao' }]);
    expect(await pending()).toMatchObject([{ operacao: 'exclusao' }]);
    await till.push('confirmations', { ...launch, operacao: 'exclusao' });
    expect(await pending()).toEqual([]);
  });
});
