import { clientsContract } from '@webgestor/customers/contract';
import { paymentsContract } from '@webgestor/receivables/contract';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  barcode,
  BRANCH,
  cancellation,
  invoice,
  item,
  onDay,
  openTill,
  pushedSale,
  receipt,
  soldItem,
  startLaunching,
} from '../support/index.ts';

let network, till;
beforeEach(async () => {
  network = await startLaunching();
  till = await openTill(network);
  await network.history(invoice(1, [item(1, 10, '20.00'), item(2, 4, '10.00')], onDay(1)));
});

const back = (product, price) => item(product, 1, price, { cfop: '1202' });
const returnNote = (number, sales, items, more) =>
  receipt(number, items, {
    model: '55',
    entry: true,
    purpose: '4',
    references: sales.map(({ key }) => key),
    payments: [{ code: '90', amount: '0.00' }],
    ...onDay(9),
    ...more,
  });
const pushReturn = (numero, { key }, product, valor, more) =>
  till.send('returns', {
    numero,
    chave: key,
    data_hora: '2026-03-08T10:00:00',
    item: [{ cod_barras: barcode(product), quantidade: '1', valor }],
    ...more,
  });

const first = receipt(1, [item(1, 3, '30.00')], onDay(4));

describe('a note that cites two sales', () => {
  const second = receipt(2, [item(2, 2, '25.00')], onDay(5));
  const note = returnNote(9, [first, second], [back(2, '25.00'), back(1, '30.00')]);
  // It lifts the second product's average from 10,00 to 16,00 before the return.
  beforeEach(() => network.history(invoice(2, [item(2, 2, '22.00')], onDay(6))));

  test.each([
    ['last', [first, second, note, note]],
    ['between them', [second, note, first]],
    ['first', [note, first, second]],
  ])("brings each product back at its own sale's cost, when it comes %s", async (_when, files) => {
    await network.history(...files);
    expect(await network.books()).toMatchObject({ salesAmount: '85.00', costOfSales: '50.00' });
    expect(await network.shelf()).toEqual(['1 8 160.00', '2 5 74.00']);
    await network.history(cancellation(note));
    expect(await network.books()).toMatchObject({ salesAmount: '140.00', costOfSales: '80.00' });
  });

  test('still comes off the revenue whole while one of them is unknown', async () => {
    await network.history(first, note);
    expect(await network.books()).toMatchObject({ salesAmount: '35.00' });
  });

  test("is left alone by another store's sale that it cites", async () => {
    const elsewhere = receipt(3, [item(2, 2, '25.00')], { ...onDay(5), issuer: BRANCH });
    await network.history(first, returnNote(9, [first, elsewhere], [back(2, '25.00'), back(1, '30.00')]));
    const stored = () => network.rows('select * from devolucoes order by devolucao_id');
    const before = await stored();
    await network.history(elsewhere);
    expect(await stored()).toEqual(before);
    expect(await network.books()).toMatchObject({ salesAmount: '85.00' });
  });

  test.each(['before', 'after'])('adds nothing to the two returns that the till pushed %s it', async (when) => {
    await network.history(first, second, ...(when === 'after' ? [note] : []));
    await pushReturn(1, first, 1, '30.00');
    await pushReturn(2, second, 2, '25.00');
    await network.history(note);
    expect(await network.books()).toMatchObject({ salesAmount: '85.00', costOfSales: '50.00' });
  });
});

describe("a client's account and card", () => {
  const note = returnNote(9, [first], [back(1, '30.00')]);
  const position = async () => {
    const { receivablesAmount, loyaltyPoints } = await network.books();
    return [receivablesAmount, loyaltyPoints];
  };

  /** A sale of 90,00 that earns 90 points. */
  async function sell(fpagtos = [{ forma: '05', valor: '90.00' }]) {
    await network.api(clientsContract.create, { cliente: 'Amora Exemplo', cli_cartao: '1001' });
    await network.rows('update categorias set fidelidade = true');
    await network.rows('update produtos set categoria_id = 1');
    await network.rows('update fidelidade set pontos_por_real = 1');
    const terms = { cliente_id: 1, fpagtos, nfce: { chave: first.key }, venda_data_hora: onDay(4).issuedAt };
    expect(await till.send('sales', pushedSale(1, [soldItem(1, 3, '30.00')], '', terms))).toEqual(['carregado']);
  }

  test('get back what a cancelled note took off, once', async () => {
    await sell();
    await network.history(note);
    expect(await position()).toEqual(['60.00', 60]);
    await network.history(cancellation(note), cancellation(note));
    expect(await position()).toEqual(['90.00', 90]);
    await network.history(cancellation(first));
    expect(await position()).toEqual(['0.00', 0]);
  });

  test('owe the returned goods again when the note is cancelled after the rest was paid', async () => {
    await sell();
    await network.history(note);
    await network.api(paymentsContract.receive, { cliente_id: 1, filial_id: 1, forma: '01', valor: '60.00' });
    await network.history(cancellation(note));
    expect(await position()).toEqual(['30.00', 90]);
  });

  test('are credited once by an attempt and its authorised issue', async () => {
    await sell();
    await network.history(returnNote(9, [first], [back(1, '30.00')], { emissionType: '6', cStat: null }), note);
    expect(await position()).toEqual(['60.00', 60]);
  });

  test('keep the credit of a second return that stands', async () => {
    await sell([
      { forma: '05', valor: '40.00' },
      { forma: '01', valor: '50.00' },
    ]);
    await network.history(note, returnNote(10, [first], [back(1, '30.00')]));
    expect(await position()).toEqual(['0.00', 30]);
    await network.history(cancellation(note));
    expect(await position()).toEqual(['10.00', 60]);
  });

  test.each(['before', 'after'])('owe the same when the till tells of a cash refund %s the note', async (when) => {
    await sell();
    if (when === 'after') await network.history(note);
    await pushReturn(1, first, 1, '30.00', { valor_vista: '30.00' });
    await network.history(note);
    expect(await position()).toEqual(['90.00', 60]);
  });
});
