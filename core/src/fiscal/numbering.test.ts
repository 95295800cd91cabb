import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRange, missingNumbers, numberingOf } from '../index.ts';

const range = (numbers) => ({ from: [numbers].flat()[0], to: [numbers].flat().at(-1) });
const monthsOf = (used) =>
  Object.entries(used).map(([month, runs]) => ({ month: `2026-${month}`, used: runs.map(range) }));
const missing = (used, voided = []) =>
  missingNumbers(monthsOf(used), voided.map(range)).map((gap) => `${gap.month.slice(5)}: ${formatRange(gap)}`);

test.each([
  ['an unbroken month lacks nothing', { '03': [[1, 4], 5] }, [], []],
  ['a month with no earlier one starts at its own first number', { '03': [500, 501, 504] }, [], ['03: 502 a 503']],
  ["a gap at the border is the later month's", { '03': [13], '02': [[1, 10]] }, [], ['03: 11 a 12']],
  ['a month with no documents is skipped', { '01': [7], '02': [], '03': [9] }, [], ['03: 8']],
  ['a voided run splits its gap', { '03': [1, 10] }, [[4, 6]], ['03: 2 a 3', '03: 7 a 9']],
  ['voided numbers beyond the ends open no gap', { '03': [5, 6] }, [1, [20, 30]], []],
  ["a number used late fills the earlier month's gap", { '02': [1, 2, 5], '03': [4, 6] }, [], ['02: 3']],
  ['a huge jump is one gap', { '03': [1, 999_999_999] }, [], ['03: 2 a 999999998']],
  ["a stray high number hides no later month's gap", { '02': [1, 900], '03': [2, 4] }, [], ['03: 3', '02: 5 a 899']],
])('%s', (_what, used, voided, gaps) => {
  expect(missing(used, voided)).toEqual(gaps);
});

test("a CF-e's series is its SAT's serial number", () => {
  expect([
    numberingOf('35260311222333000181650020000001231000000000'),
    numberingOf('35251211222333000181599000045100000771234560'),
  ]).toEqual([
    { cnpj: '11222333000181', model: '65', series: 2, number: 123, month: '2026-03' },
    { cnpj: '11222333000181', model: '59', series: 900004510, number: 77, month: '2025-12' },
  ]);
});

describe('properties', () => {
  const run = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(4)).map(([from, more]) => ({ from, to: from + more }));
  const runs = fc.array(run, { maxLength: 6 });
  const months = fc
    .array(runs, { maxLength: 4 })
    .map((all) => all.map((used, index) => ({ month: `2026-0${index + 1}`, used })));
  const numbersIn = (ranges) =>
    ranges.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, step) => from + step));

  test('no number is missing twice, or is missing and also used or voided, in whatever order they are given', () => {
    fc.assert(
      fc.property(months, runs, (given, voided) => {
        const gaps = missingNumbers(given, voided);
        const [lacking, taken] = [numbersIn(gaps), numbersIn([...given.flatMap(({ used }) => used), ...voided])];
        expect(lacking).toEqual([...new Set(lacking)].filter((number) => !taken.includes(number)));
        expect(missingNumbers(given.toReversed(), voided.toReversed())).toEqual(gaps);
      }),
    );
  });

  test('of a till that counts upwards, each number that is not accounted for goes to the month of the next one used', () => {
    const fates = fc.array(fc.constantFrom('used', 'used', 'lost', 'voided', 'new month'), { maxLength: 40 });
    fc.assert(
      fc.property(fates, (told) => {
        const numbers = told.map((fate, number) => ({
          fate: fate === 'new month' ? 'used' : fate,
          from: number,
          to: number,
          month: `${2000 + told.slice(0, number + 1).filter((each) => each === 'new month').length}-01`,
        }));
        const having = (fate) => numbers.filter((number) => number.fate === fate);
        const used = having('used');
        const given = [...new Set(used.map(({ month }) => month))].map((month) => ({
          month,
          used: used.filter((number) => number.month === month),
        }));
        const expected = having('lost').flatMap(({ from }) => {
          const next = used.find((number) => number.from > from);
          return next && next !== used[0] ? `${next.month} ${from}` : [];
        });
        const gaps = missingNumbers(given, having('voided'));
        expect(gaps.flatMap((gap) => numbersIn([gap]).map((number) => `${gap.month} ${number}`))).toEqual(expected);
      }),
    );
  });
});
