import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addDays,
  countOpenDays,
  decimal,
  goalPace,
  goalReached,
  monthOf,
  openWeekdays,
  sameDayLastYear,
  sameMonthLastYear,
  tierBonus,
  unlikelyGoal,
  unlikelySellerGoal,
  unlikelyTier,
  weekdayOf,
} from '../index.ts';
import { day, holds, money, plain } from '../testing/figures.ts';

const NOT_SUNDAY = [1, 2, 3, 4, 5, 6];
const daysFrom = (first, count) => Array.from({ length: count }, (_, ahead) => addDays(first, ahead));

test('a store that shuts on Sundays has 26 days in March 2026, so R$ 52.000,00 is 2.000,00 a day', () => {
  const paceOn = (today, sold) => plain(goalPace('52000', sold, { month: '2026-03', today, weekdays: NOT_SUNDAY }));
  expect(paceOn('2026-03-10', '13000')).toEqual({
    daily: '2000',
    due: '14000',
    missing: '39000',
    daysLeft: 19,
    needed: '2052.64',
  });
  expect(paceOn('2026-02-20', '0')).toMatchObject({ due: '0', daysLeft: 26, needed: '2000' });
  expect(paceOn('2026-03-31', '52000.01')).toMatchObject({ missing: '0', daysLeft: 1, needed: '0' });
  expect(paceOn('2026-04-01', '50000')).toMatchObject({ due: '52000', missing: '2000', daysLeft: 0, needed: null });
});

test('one Sunday on duty does not open Sundays, and one holiday does not shut Tuesdays', () => {
  const usual = daysFrom('2026-02-02', 27).filter((each) => weekdayOf(each) !== 0 && each !== '2026-02-17');
  expect(openWeekdays([...usual, '2026-02-08'])).toEqual(NOT_SUNDAY);
  expect(openWeekdays([...usual, '2026-02-08', '2026-02-22'])).toHaveLength(7);
  expect(openWeekdays(usual.slice(0, 12))).toHaveLength(7);
  expect(openWeekdays(['2026-02-02', '2026-02-27'])).toHaveLength(7);
  expect(openWeekdays([])).toHaveLength(7);
});

test('the highest tier reached pays on all the sales, and a cent short does not reach it', () => {
  const tiers = [
    { from: '100', percent: '1' },
    { from: '90', percent: '0.5' },
  ];
  expect(
    plain(['17999.99', '18000', '19999.99', '20000', '-5'].map((sold) => tierBonus(sold, '20000', tiers))),
  ).toEqual([
    { percent: '0', bonus: '0' },
    { percent: '0.5', bonus: '90' },
    { percent: '0.5', bonus: '100' },
    { percent: '1', bonus: '200' },
    { percent: '0', bonus: '0' },
  ]);
  expect(plain([goalReached('19999.99', '20000'), goalReached('1', '0')])).toEqual(['99.99', null]);
});

test('last year is the same weekday for a day, and the same dates for a month', () => {
  expect(sameDayLastYear('2026-03-09')).toBe('2025-03-10');
  expect(sameMonthLastYear('2026-03-09')).toEqual({ first: '2025-03-01', last: '2025-03-09' });
  expect(['2028-02-29', '2029-02-28'].map((each) => sameMonthLastYear(each).last)).toEqual([
    '2027-02-28',
    '2028-02-29',
  ]);
});

test('a goal with a slipped comma is questioned', () => {
  expect(['9999.99', '10000', '90000', '90000.01'].map((goal) => unlikelyGoal(goal, '30000').length)).toEqual([
    1, 0, 0, 1,
  ]);
  expect(unlikelyGoal('90000', '0')).toEqual([]);
  const ofSeller = (goal) => unlikelySellerGoal('Balcão', goal, '30000').length;
  expect(['299.99', '300', '30000', '30000.01'].map(ofSeller)).toEqual([1, 0, 0, 1]);
  expect(['9.99', '10'].map((percent) => unlikelyTier(percent).length)).toEqual([0, 1]);
});

describe('properties', () => {
  const weekdays = fc.uniqueArray(fc.nat(6), { minLength: 1 });

  test('selling what is needed on each day left reaches the goal, and a cent less a day does not', () => {
    holds(money(1), money(), day, weekdays, (goal, sold, today, open) => {
      const { needed, daysLeft, due } = goalPace(goal, sold, { month: monthOf(today), today, weekdays: open });
      expect(due.gte(0) && due.lte(goal)).toBe(true);
      if (!needed) return;
      expect(needed.times(daysLeft).plus(sold).gte(goal)).toBe(true);
      expect(needed.isZero() || needed.minus('0.01').times(daysLeft).plus(sold).lt(goal)).toBe(true);
    });
  });

  test('four weeks of sales tell the weekdays on which they were made', () => {
    holds(day, weekdays, (first, open) => {
      const soldOn = daysFrom(first, 28).filter((each) => open.includes(weekdayOf(each)));
      expect(openWeekdays(soldOn)).toEqual(open.toSorted());
      expect(countOpenDays(first, addDays(first, 27), open)).toBe(soldOn.length);
    });
  });

  test('selling more never pays less', () => {
    const tiers = [
      { from: '80', percent: '0.25' },
      { from: '110', percent: '2' },
    ];
    holds(money(1), money(), money(), (goal, sold, more) => {
      const [before, after] = [sold, decimal(sold).plus(more)].map((each) => tierBonus(each, goal, tiers).bonus);
      expect(after.gte(before)).toBe(true);
    });
  });
});
