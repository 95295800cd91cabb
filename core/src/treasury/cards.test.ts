import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, weekdayOf } from '../dates/calendar.ts';
import { sum } from '../money/decimal.ts';
import { nextBankingDay } from './banking-days.ts';
import { cardReceivables } from './card-receivables.ts';
import { cardDueDate, cardFee, termsFinder } from './card-terms.ts';

test.each([
  ['an ordinary Tuesday', '2026-03-10', '2026-03-10'],
  ['the Saturday before Carnival', '2026-02-14', '2026-02-18'],
  ['Good Friday', '2026-04-03', '2026-04-06'],
  ['Corpus Christi', '2026-06-04', '2026-06-05'],
  ['Consciência Negra, on a Friday', '2026-11-20', '2026-11-23'],
  ['the same day before it was national', '2023-11-20', '2023-11-20'],
  ['Good Friday, after a full moon on a Sunday', '2021-04-02', '2021-04-05'],
  ["New Year's Day, on a Friday", '2027-01-01', '2027-01-04'],
])('from %s, the next banking day', (_name, day, expected) => {
  expect(nextBankingDay(day)).toBe(expected);
});

test("Sunday's Pix comes on Sunday, its debit on Monday, and its second instalment 60 days on", () => {
  const dates = [cardDueDate('2026-03-08', 0), cardDueDate('2026-03-08', 1), cardDueDate('2026-03-08', 30, 2)];
  expect(dates).toEqual(['2026-03-08', '2026-03-09', '2026-05-07']);
});

test('2,5% of R$ 10,20 is 0,26, a flat fee is added, and a refund gives back only the percentage', () => {
  const terms = { percent: '2.5', flatFee: '0.10' };
  expect(['10.20', '-10.20'].map((amount) => cardFee(amount, terms).toFixed(2))).toEqual(['0.36', '-0.26']);
});

const TERMS = {
  storeId: null,
  method: 'credito',
  brand: null,
  fromInstalments: 1,
  startsOn: '2026-01-01',
  percent: '2',
  flatFee: '0',
  days: 30,
};

test("a store's row wins over a brand's, that over one for instalments, and that over a later one", () => {
  const table = [
    TERMS,
    { ...TERMS, startsOn: '2026-03-01' },
    { ...TERMS, fromInstalments: 2 },
    { ...TERMS, brand: '06' },
    { ...TERMS, storeId: 2 },
  ];
  const rowFor = (sale) =>
    table.indexOf(
      termsFinder(table)({ storeId: 1, day: '2026-03-01', method: 'credito', brand: '01', instalments: 1, ...sale }),
    );
  const sales = [
    { method: 'debito' },
    { day: '2026-02-28' },
    {},
    { instalments: 2 },
    { instalments: 2, brand: '06' },
    { brand: '06', storeId: 2 },
  ];
  expect(sales.map(rowFor)).toEqual([-1, 0, 1, 2, 3, 4]);
});

const AT = { day: '2026-03-02', minute: 600, method: 'credito', brand: null, authorisation: null, instalments: 1 };
const paid = (key, amount, more) => ({ ...AT, key, amount, isCovered: true, ...more });
const told = (key, gross, more) => ({
  ...AT,
  key,
  gross,
  instalment: 0,
  fee: null,
  advanceFee: '0',
  dueOn: null,
  ...more,
});
const settle = (payments, rows) => cardReceivables(1, { payments, rows, table: [TERMS] });
const pairsOf = (...given) => settle(...given).receivables.map(({ row, payment }) => `${row?.key}-${payment?.key}`);

test.each([
  [
    'a stray row does not take the sale that is near another',
    [paid('a', '5', { minute: 901 })],
    [told('x', '5'), told('y', '5', { minute: 900 })],
    ['x-undefined', 'y-a'],
  ],
  [
    'the same method comes first',
    [paid('a', '5', { method: 'debito' }), paid('b', '5', { minute: 900 })],
    [told('x', '5')],
    ['x-b'],
  ],
  ['a Pix is no card', [paid('a', '5', { method: 'pix' })], [told('x', '5')], ['x-undefined']],
  [
    'an authorisation needs its amount',
    [paid('a', '5', { authorisation: '9' })],
    [told('x', '6', { authorisation: '9' })],
    ['x-undefined'],
  ],
  [
    'a delivery is charged the next day',
    [paid('a', '5', { authorisation: '009' })],
    [told('9', '5', { day: '2026-03-03' })],
    ['9-a'],
  ],
  ["the next day's equal sale is another", [paid('a', '5')], [told('x', '5', { day: '2026-03-03' })], ['x-undefined']],
  [
    'a receipt may follow its terminal past midnight',
    [paid('a', '5', { day: '2026-03-03', minute: 1 })],
    [told('x', '5', { minute: 1439 })],
    ['x-a'],
  ],
])('%s', (_name, payments, rows, expected) => {
  expect(pairsOf(payments, rows)).toEqual(expected);
});

test('a cent of rounding is no overcharge, and neither is the price of being paid early', () => {
  const excess = (more) =>
    settle([paid('a', '100')], [told('x', '100', more)]).faults.map(({ amount }) => amount.toFixed(2));
  expect([{ fee: '2.01' }, { fee: '2.02' }, { fee: '2', advanceFee: '3' }].map(excess)).toEqual([[], ['0.02'], []]);
});

const trace = fc.record({
  day: fc.nat(4).map((days) => addDays('2026-03-02', days)),
  minute: fc.constantFrom(null, 5, 600, 605, 1435),
  method: fc.constantFrom('credito', 'debito', 'pix'),
  authorisation: fc.constantFrom(null, '1', '2'),
  instalments: fc.constantFrom(1, 1, 3),
  amount: fc.constantFrom('10.00', '33.35', '-10.00'),
  isCovered: fc.boolean(),
  part: fc.nat(3),
});

const books = fc
  .tuple(fc.array(trace, { maxLength: 14 }), fc.array(trace, { maxLength: 14 }))
  .map(([ours, theirs]) => ({
    payments: ours.map((each, index) => paid(`p${index}`, each.amount, each)),
    rows: theirs.map(({ amount, part, ...each }, index) =>
      each.instalments === 3 && part > 0
        ? told(`r${index}`, '11.11', { ...each, instalment: part })
        : told(`r${index}`, amount, each),
    ),
  }));

test('every cent that was paid, or that the acquirer has with no receipt, is a receivable or is missing there', () => {
  fc.assert(
    fc.property(books, ({ payments, rows }) => {
      const { receivables, faults } = settle(payments, rows);
      const amounts = (kind) => faults.filter(({ fault }) => fault === kind).map(({ amount }) => amount);
      expect(sum([...receivables.map(({ gross }) => gross), ...amounts('notAtAcquirer')]).toFixed(2)).toBe(
        sum([...payments.map(({ amount }) => amount), ...amounts('noReceipt')]).toFixed(2),
      );
      for (const { day, dueOn } of receivables)
        expect(dueOn === day || (dueOn > day && weekdayOf(dueOn) % 6 !== 0)).toBe(true);
    }),
  );
});

test("a day's outcome depends only on the days beside it", () => {
  const day = '2026-03-04';
  const isNear = (each) => each.day >= addDays(day, -1) && each.day <= addDays(day, 1);
  const outcome = (...given) => Object.values(settle(...given)).map((list) => list.filter((each) => each.day === day));
  fc.assert(
    fc.property(books, ({ payments, rows }) => {
      expect(outcome(payments.filter(isNear), rows.filter(isNear))).toEqual(outcome(payments, rows));
    }),
  );
});
