import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { averageTicket, hourBand, sum, weeklyRanking } from '../index.ts';
import { expectRefusal, holds, money, plain } from '../testing/figures.ts';

test('the best weekday comes first, with its share of the week', () => {
  const ranking = plain(
    weeklyRanking([
      { weekday: 1, revenue: '250' },
      { weekday: 5, revenue: '400' },
      { weekday: 5, revenue: '350' },
    ]),
  );
  expect(ranking.slice(0, 3)).toEqual([
    { weekday: 5, revenue: '750', share: '75' },
    { weekday: 1, revenue: '250', share: '25' },
    { weekday: 0, revenue: '0', share: '0' },
  ]);
  expect(weeklyRanking([])[0].share).toBeNull();
  expectRefusal(() => weeklyRanking([{ weekday: 7, revenue: '1' }]), 'out-of-range', 'O dia da semana');
});

test('an hour is calm up to 5% of its day, and a peak over 10%', () => {
  expect(['0', '50', '50.01', '100', '100.01'].map((hour) => hourBand(hour, '1000'))).toEqual([
    'idle',
    'calm',
    'busy',
    'busy',
    'peak',
  ]);
});

test('the ticket is revenue over sales', () => {
  expect(plain([averageTicket('200', 3), averageTicket('0', 0)])).toEqual(['66.67', '0']);
  expectRefusal(() => averageTicket('1', -1), 'out-of-range', 'O número de vendas');
});

describe('properties', () => {
  test('the ranking holds each weekday once and all the revenue', () => {
    holds(fc.array(fc.record({ weekday: fc.nat(6), revenue: money() })), (days) => {
      const ranking = weeklyRanking(days);
      expect(ranking.map(({ weekday }) => weekday).sort()).toEqual([0, 1, 2, 3, 4, 5, 6]);
      expect(sum(ranking.map(({ revenue }) => revenue)).eq(sum(days.map(({ revenue }) => revenue)))).toBe(true);
    });
  });
});
