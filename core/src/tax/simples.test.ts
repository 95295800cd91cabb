import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shiftMonth } from '../dates/months.ts';
import { unlikelyRevenues } from '../finance/unlikely.ts';
import { decimal, sum } from '../money/decimal.ts';
import { isMonophase } from './monophase.ts';
import { bucketOf, byBucket, rbt12Months, rbt12Of, REVENUE_BUCKETS, simplesTax } from './simples.ts';

const revenue = { plain: '50000', monophase: '30000', st: '20000', both: '100000' };
const taxes = ({ buckets, total }) =>
  [...REVENUE_BUCKETS.map((name) => buckets[name].tax), total].map((tax) => tax.toFixed(2));
const rate = (month, rbt12) => simplesTax({ month, rbt12, revenue: {} }).effectiveRate.toFixed(4);

describe('with an RBT12 of R$ 2.400.000,00, at 10,6625%', () => {
  test('December 2026 pays 14.890,18, and would pay 21.325,00 without the split', () => {
    const tax = simplesTax({ month: '2026-12', rbt12: '2400000', revenue });
    expect(taxes(tax)).toEqual(['5331.25', '2702.94', '1418.11', '5437.88', '14890.18']);
    expect([tax.bandNumber, ...[tax.effectiveRate, tax.withoutSplit, tax.saving].map(String)]).toEqual([
      5,
      '10.6625',
      '21325',
      '6434.82',
    ]);
  });

  test('January 2027 has no monofásico, and pays 17.038,67', () => {
    for (const month of ['2027-01', '2027-01-31'])
      expect(taxes(simplesTax({ month, rbt12: '2400000', revenue }))).toEqual([
        '5331.25',
        '3198.75',
        '1418.11',
        '7090.56',
        '17038.67',
      ]);
  });
});

test.each([
  ['0', '4.0000'],
  ['180000', '4.0000'],
  ['360000', '5.6500'],
  ['720000', '7.5750'],
  ['1800000', '9.4500'],
  ['3600000', '11.8750'],
  ['3600000.01', '8.5000'],
  ['4800000', '11.1250'],
])('an RBT12 of %s pays %s%%', (rbt12, expected) => expect(rate('2026-06', rbt12)).toBe(expected));

test('the last band is 18,9% in 2027 and 2028 only, and has no ICMS to drop', () => {
  const months = ['2026-12', '2027-01', '2028-12', '2029-01'];
  expect(months.map((month) => rate(month, '4000000'))).toEqual(['9.5500', '9.4500', '9.4500', '9.5500']);
  const each = byBucket(() => '1000');
  expect(taxes(simplesTax({ month: '2026-12', rbt12: '4000000', revenue: each }))).toEqual([
    '95.50',
    '62.65',
    '95.50',
    '62.65',
    '316.30',
  ]);
});

test('returns that pass the sales of their bucket take nothing off the others', () => {
  const tax = simplesTax({ month: '2026-12', rbt12: '100000', revenue: { plain: '100', both: '-400' } });
  expect([tax.total, tax.saving].map(String)).toEqual(['4', '0']);
});

test('the first two bands drop 34% for ST', () => {
  expect(
    simplesTax({ month: '2026-01', rbt12: '100000', revenue: { st: '1000', both: '1000' } }).total.toFixed(2),
  ).toBe('46.60');
});

test.each([
  [{ rbt12: '4800000.01' }, 'passa do limite'],
  [{ rbt12: '-1' }, 'A receita de 12 meses'],
  [{ month: '2017-12' }, 'a partir de 01/2018'],
  [{ month: '12/2026' }, 'AAAA-MM'],
  [{ month: '2026-13' }, 'AAAA-MM'],
])('%o is refused', (given, message) => {
  expect(() => simplesTax({ month: '2026-12', rbt12: '1', revenue, ...given })).toThrow(message);
});

test('the RBT12 moves a month back from 2027, and a new company has only the months that it lived', () => {
  const ends = (...given) => [rbt12Months(...given)[0], rbt12Months(...given).at(-1), rbt12Months(...given).length];
  expect(ends('2026-12')).toEqual(['2025-12', '2026-11', 12]);
  expect(ends('2027-01')).toEqual(['2025-12', '2026-11', 12]);
  expect(ends('2026-04', '2026-02')).toEqual(['2026-02', '2026-03', 2]);
  expect(ends('2026-02', '2026-02')).toEqual(['2026-02', '2026-02', 1]);
  expect(rbt12Of(['10000', '20000']).toFixed()).toBe('180000');
  expect(rbt12Of(['-5']).toFixed()).toBe('0');
});

test('a typed month with a misplaced comma is named, and an empty month is not', () => {
  const typed = (...amounts) => amounts.map((amount, index) => ({ month: `2025-0${index + 1}`, revenue: amount }));
  expect(unlikelyRevenues(typed('150000', '0', '40000'), ['160000'])).toEqual([]);
  expect(unlikelyRevenues(typed('150000', '1500'), ['160000'])[0].message).toMatch(
    /Confira a de 02\/2025, R\$\s1\.500,00\.$/,
  );
  expect(unlikelyRevenues(typed('0'), [])).toEqual([]);
});

test('medicines and perfumery are monofásico, and toothpaste, nappies and the two exceptions are not', () => {
  const yes = ['30049099', '3004.90.69', '30039099', '33051000', '34011190', '96032100', '30066000', '30021019'];
  const no = ['30049046', '30039056', '33061000', '96190000', '21069030', '34011900', '30059090', '', null];
  expect([yes.filter(isMonophase), no.filter(isMonophase)]).toEqual([yes, []]);
  expect([bucketOf(false, false), bucketOf(true, false), bucketOf(false, true), bucketOf(true, true)]).toEqual(
    REVENUE_BUCKETS,
  );
});

const reais = (most) => fc.integer({ min: 0, max: most * 100 }).map((cents) => decimal(String(cents)).dividedBy(100));
const anyMonth = fc.record({
  month: fc.integer({ min: 0, max: 140 }).map((months) => shiftMonth('2018-01', months)),
  rbt12: reais(4_800_000),
  revenue: fc.record(byBucket(() => reais(400_000))),
});

test('the total is the sum of its buckets, never passes the nominal rate, and splitting never costs more than rounding', () =>
  fc.assert(
    fc.property(anyMonth, (given) => {
      const { total, buckets, band, saving, effectiveRate } = simplesTax(given);
      expect(total.eq(sum(Object.values(buckets).map(({ tax }) => tax)))).toBe(true);
      expect(effectiveRate.gte(4) && effectiveRate.lte(band.nominal)).toBe(true);
      expect(saving.gte('-0.02')).toBe(true);
    }),
  ));

test('up to the last band, more revenue in the year never lowers the rate', () =>
  fc.assert(
    fc.property(reais(1_800_000), reais(1_800_000), (rbt12, more) => {
      expect(Number(rate('2026-06', rbt12.plus(more)))).toBeGreaterThanOrEqual(Number(rate('2026-06', rbt12)));
    }),
  ));

test('from 2027 monofásico pays as any other revenue', () =>
  fc.assert(
    fc.property(anyMonth, (given) => {
      const { buckets } = simplesTax(given);
      expect(buckets.monophase.rate.eq(buckets.plain.rate)).toBe(given.month >= '2027-01');
      expect(buckets.both.rate.eq(buckets.st.rate)).toBe(given.month >= '2027-01');
    }),
  ));
