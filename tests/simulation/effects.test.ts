import { billsContract } from '@webgestor/payables/contract';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  batch,
  cancellation,
  HEAD_OFFICE,
  invoice,
  item,
  onDay,
  receipt,
  startLaunching,
  STRANGER,
  SUPPLIER,
} from '../support/index.ts';

let network;
beforeEach(async () => {
  network = await startLaunching();
});

const due = (...amounts) => ({
  instalments: amounts.map((amount, index) => ({ dueDate: `2026-0${4 + index}-10`, amount })),
});
const UNPAID = { payments: [{ code: '90', amount: '0.00' }] };
const line = (cfop, quantity, price, more) => item(1, quantity, price, { cfop, ...more });
const about = ({ key }, day, more) => ({ references: [key], ...onDay(day), ...more });

const bought = invoice(
  1,
  [line('5102', 10, '20.00', { batches: [batch('A', '10')] }), item(2, 5, '20.00')],
  due('150.00', '150.00'),
);
const billed = invoice(1, [line('5922', 10, '20.00')], due('200.00'));
const consigned = invoice(1, [line('5917', 10, '20.00')], UNPAID);
const refusal = (...items) => invoice(2, items, about(bought, 4, { entry: true, purpose: '4', ...UNPAID }));

describe.each([
  ['in their order', (files) => files],
  ['last first', (files) => files.toReversed()],
])('linked notes, %s', (_order, ordered) => {
  test.each([
    [
      'billing ahead and its delivery',
      [billed, invoice(2, [line('5117', 10, '20.00')], about(billed, 4))],
      ['1 10 200.00'],
      ['200.00'],
    ],
    [
      'a delivery at a token value, of half',
      [billed, invoice(2, [line('5116', 5, '0.01')], about(billed, 4, UNPAID))],
      ['1 5 100.00'],
      ['200.00'],
    ],
    [
      'a sale to order, delivered by another company',
      [billed, invoice(2, [line('5923', 10, '12.00')], about(billed, 4, { issuer: STRANGER, ...UNPAID }))],
      ['1 10 200.00'],
      ['200.00'],
    ],
    [
      'consignment, and the billing of 4',
      [consigned, invoice(2, [line('5114', 4, '20.00')], about(consigned, 4, due('80.00')))],
      ['1 10 200.00'],
      ['80.00'],
    ],
    [
      'a complement of price',
      [bought, invoice(2, [line('5102', 1, '15.00')], about(bought, 4, { purpose: '2', ...due('15.00') }))],
      ['1 10 215.00', '2 5 100.00'],
      ['15.00', '150.00', '150.00'],
    ],
    [
      'a complement of ST that names no product',
      [
        bought,
        invoice(
          2,
          [item(0, 0, '0', { barcode: undefined, code: 'CFOP5401', st: '30.00' })],
          about(bought, 4, { purpose: '2', ...due('30.00') }),
        ),
      ],
      ['1 10 220.00', '2 5 110.00'],
      ['30.00', '150.00', '150.00'],
    ],
    ['a refused delivery', [bought, refusal(line('1202', 10, '20.00'), item(2, 5, '20.00', { cfop: '1202' }))], [], []],
    [
      'a delivery refused in part',
      [bought, refusal(line('1202', 9, '20.00'))],
      ['1 1 20.00', '2 5 100.00'],
      ['120.00'],
    ],
  ])('%s', async (_name, files, shelf, bills) => {
    await network.history(...ordered(files));
    expect(await network.shelf()).toEqual(shelf);
    expect((await network.bills()).toSorted((a, b) => a - b)).toEqual(bills);
    expect(await network.texts('select count(*) from produtos')).toEqual(['3']);
  });
});

test('a complement recosts what was sold in between, and deleting it undoes that', async () => {
  const complement = invoice(2, [line('5102', 1, '15.00')], about(bought, 9, { purpose: '2' }));
  await network.history(bought, receipt(1, [item(1, 4, '30.00')], onDay(5)), complement);
  expect(await network.books()).toMatchObject({ costOfSales: '86.00', payablesAmount: '315.00' });
  await network.remove(complement);
  expect(await network.books()).toMatchObject({ costOfSales: '80.00', payablesAmount: '300.00' });
});

test('deleting the note of refused goods gives back their stock, batches and bills', async () => {
  const refused = refusal(line('1202', 9, '20.00'));
  await network.history(bought, refused);
  await network.remove(refused);
  expect([await network.shelf(), await network.batches(), await network.bills()]).toEqual([
    ['1 10 200.00', '2 5 100.00'],
    ['A 10'],
    ['150.00', '150.00'],
  ]);
});

test.each([
  ['its share of the discount on the `fat`', {}, '90.00'],
  ['none of a credit that was written as that discount', { payments: [{ code: '19', amount: '20.00' }] }, '80.00'],
])('half of a purchase, refused, takes with it %s', async (_name, payments, left) => {
  const terms = { ...due('180.00'), billed: { gross: '200.00', net: '180.00' }, ...payments };
  const discounted = invoice(1, [line('5102', 10, '20.00')], terms);
  const refused = invoice(
    2,
    [line('1202', 5, '20.00')],
    about(discounted, 4, { entry: true, purpose: '4', ...UNPAID }),
  );
  await network.history(discounted, refused);
  expect(await network.bills()).toEqual([left]);
});

test('a refusal of more than was bought says so', async () => {
  expect((await network.history(bought, refusal(line('1202', 15, '20.00')))).avisos).toEqual([
    'A nota original não cobre 5 un. do item 1.',
  ]);
});

test('what was already paid for refused goods is named as owed by the supplier', async () => {
  await network.history(bought);
  await network.api(billsContract.pay, { contas: [{ contas_pagar_id: 1 }] });
  const { avisos } = await network.history(refusal(line('1202', 9, '20.00')));
  expect([avisos, await network.bills()]).toEqual([
    [expect.stringMatching(/fica devendo à loja R\$.30,00/)],
    ['150.00'],
  ]);
});

test.each([
  ['a remittance with no payment', [line('5949', 2, '20.00')], UNPAID, ['1 2 40.00'], []],
  ['a bonus with its ST billed', [line('5910', 10, '20.00', { st: '18.00' })], due('18.00'), ['1 10 18.00'], ['18.00']],
  [
    'a purchase settled in part by credit',
    [line('5102', 5, '20.00')],
    {
      payments: [
        { code: '21', amount: '30.00' },
        { code: '15', amount: '70.00' },
      ],
    },
    ['1 5 100.00'],
    ['70.00'],
  ],
  [
    'taxes on top',
    [line('5102', 5, '20.00', { newTaxes: { ibs: '0.10', cbs: '9.00' } })],
    due('109.10'),
    ['1 5 109.10'],
    ['109.10'],
  ],
  [
    'a purchase that comes in crates',
    [line('5102', 10, '20.00'), item(9, 4, '50.00', { cfop: '5920' })],
    { payments: [{ code: '15', amount: '200.00' }] },
    ['1 10 200.00'],
    ['200.00'],
  ],
  ['freight', [item(9, 1, '50.00', { cfop: '5353' })], {}, [], ['50.00']],
  ['a transfer with no payment stated', [line('6408', 4, '20.00')], {}, ['1 4 80.00'], []],
  ['a debit note', [line('5949', 1, '7.00')], { purpose: '6' }, [], ['7.00']],
])('%s', async (_name, items, more, shelf, bills) => {
  await network.history(invoice(1, items, more));
  expect([await network.shelf(), await network.bills()]).toEqual([shelf, bills]);
});

test.each([
  ['a loan', invoice(1, [item(9, 1, '900.00', { cfop: '5908' })], UNPAID)],
  ['a credit note', invoice(1, [line('5102', 1, '9.00')], { purpose: '5' })],
  ["the store's own note of a receipt", receipt(1, [line('5929', 1, '9.00')], { model: '55', recipient: STRANGER })],
])('%s moves nothing, and says so', async (_name, file) => {
  expect(await network.history(file)).toMatchObject({
    situacao: 'carregado',
    msg: expect.stringMatching(/não moviment/i),
  });
  expect([await network.shelf(), await network.bills()]).toEqual([[], []]);
});

describe("the store's own notes", () => {
  const sold = receipt(1, [item(1, 3, '30.00')], onDay(5));
  const own = (items, more) => receipt(9, items, { model: '55', ...onDay(6), ...UNPAID, ...more });
  const returned = own([line('1202', 1, '30.00')], {
    entry: true,
    purpose: '4',
    references: [sold.key],
    recipient: HEAD_OFFICE,
  });

  test.each([
    ['after', [bought, sold, returned]],
    ['before', [returned, bought, sold, returned]],
  ])("a customer's return that comes %s its sale leaves the revenue and comes back at cost", async (_when, files) => {
    await network.history(...files);
    expect(await network.books()).toMatchObject({ salesAmount: '60.00', costOfSales: '40.00' });
    expect(await network.shelf()).toEqual(['1 8 160.00', '2 5 100.00']);
    await network.history(cancellation(returned));
    expect(await network.books()).toMatchObject({ salesAmount: '90.00', costOfSales: '60.00' });
  });

  test.each([
    ['before', (files) => files],
    ['after', (files) => files.toReversed()],
  ])('an attempt at a return, %s its authorised issue, is not a second return', async (_when, ordered) => {
    const terms = { entry: true, purpose: '4', references: [sold.key] };
    const attempt = own([line('1202', 1, '30.00')], { ...terms, emissionType: '6', cStat: null });
    await network.history(bought, sold, ...ordered([attempt, returned]), attempt);
    expect(await network.books()).toMatchObject({ salesAmount: '60.00' });
  });

  test('a return has its taxes on top when its sale did', async () => {
    const taxed = (cfop) => [line(cfop, 2, '30.00', { newTaxes: { ibs: '0.06', cbs: '5.40' } })];
    const sale = receipt(1, taxed('5102'), onDay(5));
    await network.history(sale, own(taxed('1202'), { entry: true, purpose: '4', references: [sale.key] }));
    expect(await network.books()).toMatchObject({ salesAmount: '0.00' });
  });

  test("a company's return of what a store sold it is no purchase", async () => {
    const sale = own([line('5102', 3, '30.00')], { recipient: SUPPLIER, payments: undefined });
    await network.history(
      bought,
      sale,
      invoice(5, [line('5202', 1, '30.00')], about(sale, 7, { purpose: '4', ...UNPAID })),
    );
    expect(await network.books()).toMatchObject({
      salesAmount: '60.00',
      costOfSales: '40.00',
      payablesAmount: '300.00',
    });
  });

  test.each(['5927', '5910'])('%s is a write-off, and no revenue', async (cfop) => {
    await network.history(bought, own([line(cfop, 2, '20.00')], { recipient: HEAD_OFFICE }));
    expect(await network.books()).toMatchObject({ sales: 0, salesAmount: '0.00', invoices: 1 });
    expect(await network.shelf()).toEqual(['1 8 160.00', '2 5 100.00']);
  });
});

test('a history launch takes past instalments as paid, says so, and lets them be reopened', async () => {
  const instalments = [
    { dueDate: '2026-03-09', amount: '70.00' },
    { dueDate: '2026-03-10', amount: '30.00' },
  ];
  expect(await network.history(invoice(1, [item(1, 5, '20.00')], { instalments }))).toMatchObject({
    pagas: { quantidade: 1, valor: '70.00' },
  });
  const listed = async (status) =>
    (await network.api(billsContract.list, { status, pagina: 1 })).lista.map((bill) => bill.contpag_valor);
  expect([await listed('H'), await listed('A')]).toEqual([['70.00'], ['30.00']]);
  await network.api(billsContract.reopenAssumed, { contas: [1] });
  expect([await listed('H'), (await listed('A')).length]).toEqual([[], 2]);
  expect(await network.standing(invoice(2, [item(1, 5, '20.00')]))).toBe('pronta');
});
