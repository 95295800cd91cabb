import {
  BRANCH,
  cancellation,
  contentsOf,
  HEAD_OFFICE,
  invoice,
  item,
  receipt,
  scriptedDialogs,
  startNetwork,
  STRANGER,
  xmlFile,
} from '@webgestor/testing';
import { zipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { countResults, importContract } from './import.contract.ts';
import { importMachine } from './import.machine.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const sale = receipt(1, [item(1, 2, '10.00', { discount: '1.50', freight: '5.00' })]);
const upload = (files, options = {}, api = network.api) =>
  api(importContract.load, { ...options, arquivos: files.map(({ name, bytes }) => ({ nome: name, conteudo: bytes })) });
const load = async (files, options, api) => (await upload(files, options, api)).lista;
const situations = async (...args) => (await load(...args)).map(({ situacao }) => situacao);

describe('a dry run', () => {
  const bought = invoice(7, [item(1, 10, '3.00')]);
  const [withdrawn, undone] = [invoice(8, [item(1, 1, '3.00')]), receipt(2, [item(1, 1, '5.00')])];

  test('tells what the import then does, of files that repeat or cancel others in any batch', async () => {
    const others = Array.from({ length: 498 }, (_, index) => receipt(100 + index, [item(2, 1, '1.00')]));
    const conflicting = receipt(1, [item(1, 3, '10.00')]);
    const files = [
      bought,
      bought,
      withdrawn,
      cancellation(withdrawn),
      cancellation(undone),
      sale,
      undone,
      ...others,
      sale,
      conflicting,
    ];
    const before = await contentsOf(network.database);
    const foreseen = await network.load(files, { lancar: true, dryRun: true });
    expect(await contentsOf(network.database)).toEqual(before);
    expect(countResults(foreseen)).toEqual({ carregado: 503, repetido: 2, recusado: 2 });
    expect(foreseen).toEqual(await network.load(files, { lancar: true }));
  });

  test('holds no lock between its batches, so a till sells meanwhile', async () => {
    const { workers } = network.runtime.surroundings;
    let reads = 0;
    // The third reading is of the second invoice, after the first was posted.
    network.runtime.surroundings.workers = async (name, input) => {
      if ((reads += 1) === 3) await load([sale]);
      return workers(name, input);
    };
    await network.load([bought, withdrawn], { lancar: true, dryRun: true });
    expect(await network.books()).toMatchObject({ sales: 1, invoices: 0 });
  });
});

describe('receipts', () => {
  test('revenue is after discounts and without freight, and a repeat changes nothing', async () => {
    expect(await situations([sale, sale])).toEqual(['carregado', 'repetido']);
    expect(await situations([sale])).toEqual(['repetido']);
    expect(await network.books()).toMatchObject({ sales: 1, salesAmount: '18.50', stockQuantity: '-2.0000' });
    expect(
      await network.rows('select produto, revisar, prod_prvenda, custo_medio from produtos, precos, itens_venda'),
    ).toEqual([{ produto: 'PRODUTO 1', revisar: true, prod_prvenda: '10.00', custo_medio: null }]);
  });

  test('the same key with other lines is a conflict', async () => {
    expect((await load([sale, receipt(1, [item(1, 3, '10.00')])]))[1]).toMatchObject({
      situacao: 'recusado',
      msg: expect.stringContaining('outros itens'),
    });
  });

  test.each([
    ['before', (files) => files.toReversed()],
    ['after', (files) => files],
  ])('a cancellation counts %s its sale', async (_when, order) => {
    for (const file of order([sale, cancellation(sale)])) expect(await situations([file])).toEqual(['carregado']);
    expect(await situations([cancellation(sale), sale])).toEqual(['repetido', 'repetido']);
    expect(await network.books()).toMatchObject({ sales: 0, salesAmount: '0.00', stockQuantity: '0.0000' });
  });

  test('a receipt that says it was cancelled cancels its earlier copy', async () => {
    await load([receipt(2, [item(1, 1, '3.00')])]);
    await load([receipt(2, [item(1, 1, '3.00')], { cStat: '101' })]);
    expect(await network.books()).toMatchObject({ sales: 0 });
  });

  test('an offline receipt is a sale, and comes again once authorised', async () => {
    for (const cStat of [null, '100']) await load([receipt(2, [item(1, 1, '3.00')], { cStat })]);
    expect(await network.rows('select contingencia from vendas')).toEqual([{ contingencia: false }]);
  });

  test("lines with no barcode match by each store's own code, never by SEM GTIN", async () => {
    const loose = (product) => item(product, 1, '1.00', { barcode: undefined });
    await load([
      receipt(1, [loose(1), loose(2), item(3, 1, '1.00')]),
      receipt(2, [loose(1), loose(3)]),
      receipt(3, [loose(1)], { issuer: BRANCH }),
    ]);
    expect(
      (await network.rows('select saldo from saldos order by filial_id, saldo')).map(({ saldo }) => Number(saldo)),
    ).toEqual([-2, -2, -1, -1]);
    expect(await network.rows('select from produtos')).toHaveLength(4);
  });

  test("a sale's day and hour are its store's", async () => {
    await load([receipt(1, [item(1, 1, '1.00')], { issuer: BRANCH, issuedAt: '2026-03-01T00:30:00-03:00' })]);
    expect(await network.rows('select dia, hora from vendas')).toEqual([{ dia: '2026-02-28', hora: 23 }]);
  });

  test('stores that load at once share the new product', async () => {
    await Promise.all(
      [HEAD_OFFICE, BRANCH, HEAD_OFFICE].map((issuer) => load([receipt(1, [item(1, 1, '1.00')], { issuer })])),
    );
    expect([(await network.books()).sales, (await network.rows('select from produtos')).length]).toEqual([2, 1]);
  });

  test('only the sample chain takes the test environment', async () => {
    network = await startNetwork({ sample: true });
    expect(await situations([receipt(1, [item(1, 1, '1.00')], { testEnvironment: true })])).toEqual(['carregado']);
  });
});

describe('supplier invoices', () => {
  const instalments = [
    { dueDate: '2026-03-05', amount: '13.00' },
    { dueDate: '2026-04-05', amount: '20.00' },
  ];
  const bought = invoice(1, [item(1, 10, '3.30', { pmc: '12.00' })], { instalments });

  test('they wait in the inbox, and can be launched later', async () => {
    expect([await situations([bought]), await situations([bought])]).toEqual([['carregado'], ['repetido']]);
    expect(await network.books()).toMatchObject({ invoices: 0, stockValue: '0.00' });
    expect([await situations([bought], { lancar: true }), await situations([bought], { lancar: true })]).toEqual([
      ['carregado'],
      ['repetido'],
    ]);
  });

  test('as history they recost earlier loads, keep prices, and record old bills as paid', async () => {
    await load([sale]);
    await load([bought], { lancar: true, pagas_antes_de: '2026-04-05' });
    expect(await network.books()).toMatchObject({ costOfSales: '6.60', stockValue: '26.40' });
    expect(await network.rows('select prod_prvenda, data_recebimento from precos, notas')).toEqual([
      { prod_prvenda: '10.00', data_recebimento: '2026-03-02' },
    ]);
    expect(await network.rows('select contpag_datapag from contas_pagar order by contpag_vencimento')).toEqual([
      { contpag_datapag: '2026-03-05' },
      { contpag_datapag: null },
    ]);
  });

  test('warnings go to the result', async () => {
    const [{ avisos }] = await load([invoice(2, [item(1, 1, '1.00', { cfop: '6949' })], { cStat: null })], {
      lancar: true,
    });
    expect(avisos).toEqual([
      expect.stringContaining('protocolo'),
      expect.stringContaining('CFOP 6949'),
      'Produtos cadastrados para revisão: 1.',
    ]);
  });

  test('a cancellation among the files stops the launch, and a late one is flagged', async () => {
    expect(await situations([bought, cancellation(bought)], { lancar: true })).toEqual(['recusado', 'carregado']);
    const other = invoice(2, [item(1, 1, '1.00')]);
    await load([other], { lancar: true });
    expect((await load([cancellation(other)]))[0].avisos).toEqual([expect.stringContaining('já foi lançada')]);
  });

  test('launching needs its own permission', async () => {
    const { api } = await network.userWith(['Importacao']);
    expect(await network.refusalOf(() => upload([bought], { lancar: true }, api))).toMatchObject({ status: 403 });
  });
});

test.each([
  ['is not XML', xmlFile('a.pdf', '%PDF-1.4'), 'não é um XML'],
  ['is cut short', xmlFile('a.xml', sale.xml.slice(0, -40)), 'cortado antes do fim'],
  ['has a DOCTYPE', xmlFile('a.xml', '<!DOCTYPE a [<!ENTITY b "c">]><a/>'), 'DOCTYPE'],
  ['is a CT-e', xmlFile('a.xml', '<cteProc><CTe/></cteProc>'), 'CT-e'],
  [
    "is another company's receipt",
    receipt(9, [item(1, 1, '1.00')], { issuer: STRANGER }),
    'outra empresa: o emitente (Drogaria Alheia',
  ],
  [
    "is another company's invoice",
    invoice(9, [item(1, 1, '1.00')], { recipient: STRANGER }),
    'outra empresa: o destinatário',
  ],
  ['was denied', receipt(9, [item(1, 1, '1.00')], { cStat: '301' }), 'denegado'],
  ['is a test', receipt(9, [item(1, 1, '1.00')], { testEnvironment: true }), 'homologação'],
  ['is an unanswered cancellation', cancellation(sale, { cStat: null }), 'não cancela nada'],
  [
    'does not add up',
    xmlFile('a.xml', receipt(9, [item(1, 1, '1.00')]).xml.replace('<vNF>1.00', '<vNF>7.00')),
    'Os itens somam',
  ],
])('a file that %s is refused with the cause, and the others load', async (_what, file, cause) => {
  expect(await load([file, sale])).toMatchObject([
    { arquivo: file.name, situacao: 'recusado', msg: expect.stringContaining(cause) },
    { situacao: 'carregado' },
  ]);
  expect(await network.books()).toMatchObject({ sales: 1 });
});

test("a user cannot load or cancel another store's sales", async () => {
  const { api } = await network.userWith('Gerente', [2]);
  expect(await situations([sale, cancellation(sale), invoice(1, [item(1, 1, '1.00')])], {}, api)).toEqual([
    'recusado',
    'recusado',
    'recusado',
  ]);
});

test('the screen sends a large ZIP in parts, launches nothing that a later part cancels, and can add an unknown store', async () => {
  const doomed = invoice(1, [item(1, 1, '1.00')]);
  const files = [
    doomed,
    ...Array.from({ length: 600 }, (_, index) => receipt(index + 1, [item(1, 1, '1.00')])),
    cancellation(doomed),
    receipt(700, [item(1, 1, '1.00')], { issuer: STRANGER }),
  ];
  const zip = zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  const actor = createActor(importMachine, { input: { api: network.api, dialogs: scriptedDialogs() } }).start();
  const act = async (event) => (
    actor.send(event),
    (await waitFor(actor, (snapshot) => snapshot.matches('reviewing'))).context
  );

  actor.send({ type: 'SET_OPTIONS', options: { lancar: true } });
  const { results, total } = await act({
    type: 'START',
    sources: [{ name: 'a.zip', size: zip.length, read: () => zip }],
  });
  expect([total, countResults(results)]).toEqual([603, { carregado: 601, repetido: 0, recusado: 2 }]);
  await act({ type: 'ADD_STORE', store: results.find(({ loja }) => loja).loja });
  expect(await network.books()).toMatchObject({ sales: 601, invoices: 0 });
});
