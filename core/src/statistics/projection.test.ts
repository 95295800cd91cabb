import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays, projectSales, variation } from '../index.ts';
import { expectRefusal, holds, money, plain } from '../testing/figures.ts';

// Two weeks up to Sunday 29 November: R$ 100 at 9 h and R$ 200 at 15 h, and nothing on Sundays.
const recent = Array.from({ length: 13 }, (_, index) => addDays('2026-11-28', -index))
  .filter((date) => date !== '2026-11-22')
  .flatMap((date) => [
    { date, hour: 9, revenue: '100' },
    { date, hour: 15, revenue: '200' },
  ]);
const project = (period, date, time, more) =>
  plain(projectSales({ period, now: { date, time }, soFar: '1000', recent, ...more }));

test.each([
  ['08:00', '1300'],
  ['09:30:00', '1250'],
  ['15:44:42', '1051'],
  ['20:00:00', '1000'],
])('on a Monday at %s the day is heading for %s', (time, total) => {
  expect(project('day', '2026-11-30', time)).toBe(total);
});

test("today's own sales are not part of the profile", () => {
  expect(
    project('day', '2026-11-30', '08:00', { recent: [...recent, { date: '2026-11-30', hour: 9, revenue: '9000' }] }),
  ).toBe('1300');
});

test('a weekday not yet seen is like the others, and no history projects nothing', () => {
  expect(project('day', '2026-11-29', '08:00', { recent: recent.slice(0, 4) })).toBe('1300');
  expect(project('year', '2026-11-29', '08:00', { recent: [] })).toBe('1000');
});

test('a month adds its remaining days by weekday', () => {
  expect(project('month', '2026-11-29', '08:00')).toBe('1300');
});

test("a year adds December's 27 working days, in proportion to last December where it is known", () => {
  const lastYear = (november, december) => ({ lastYear: [...Array(10).fill(null), november, december] });
  expect(project('year', '2026-11-30', '23:00')).toBe('9100');
  expect(project('year', '2026-11-30', '23:00', lastYear('3000', '4650'))).toBe('13150');
  expect(project('year', '2026-11-30', '23:00', lastYear(null, '4650'))).toBe('9100');
  expect(project('year', '2026-11-30', '23:00', lastYear('3000', '0'))).toBe('9100');
});

test("a month ignores last year's shape", () => {
  const month = (more) => project('month', '2026-12-01', '23:00', more);
  expect(month({ lastYear: [...Array(11).fill('3000'), '9000'] })).toBe(month());
});

test('a variation needs a base', () => {
  expect(plain([variation('110', '100'), variation('50', '-100'), variation('110', '0')])).toEqual(['10', '150', null]);
});

test('wrong times and hours are named', () => {
  for (const time of ['24:00', '108:00', '08:00:001'])
    expectRefusal(() => project('day', '2026-11-30', time), 'invalid-time', time);
  expectRefusal(
    () => project('day', '2026-11-30', '08:00', { recent: [{ ...recent[0], hour: 24 }] }),
    'out-of-range',
    'A hora',
  );
});

describe('properties', () => {
  test('a projection is never under what was sold, and a longer period never projects less', () => {
    const sales = fc.array(
      fc.record({ date: fc.constantFrom(...recent.map(({ date }) => date)), hour: fc.nat(23), revenue: money() }),
    );
    holds(sales, (history) => {
      const totals = ['day', 'month', 'year'].map((period) =>
        Number(project(period, '2026-11-29', '12:30', { recent: history })),
      );
      expect([1000, ...totals]).toEqual([1000, ...totals].sort((a, b) => a - b));
    });
  });
});
