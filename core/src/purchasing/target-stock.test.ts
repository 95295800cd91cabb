import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { targetStock } from '../index.ts';
import { expectRefusal, holds } from '../testing/figures.ts';
import { countQuantile } from './count-distribution.ts';
import { forecastDemand, weeklyShape } from './demand-model.ts';

const repeat = (pattern, times) => Array.from({ length: times }, () => pattern).flat();
const target = (demand, periods = 1, serviceLevel = 0.95) => targetStock({ demand, periods, serviceLevel });

describe('the quantile of a count', () => {
  test.each([
    ['Poisson', 4, 4, 0.95, 8],
    ['Poisson', 4, 4, 0.5, 4],
    ['Poisson', 0.05, 0.05, 0.95, 0],
    ['Poisson', 2000, 2000, 0.95, 2074],
    ['Poisson', 5000, 5000, 0.9999, 5265],
    ['negative binomial', 4, 12, 0.95, 11],
    ['negative binomial', 4, 12, 0.99, 15],
    ['negative binomial', 3, 300, 0.99, 78],
    ['binomial', 5, 2.5, 0.95, 8],
    ['binomial', 5, 2.5, 0.9999, 10],
    ['nearly normal', 10_000, 10_000, 0.95, 10_165],
    ['nearly normal', 100, 16, 0.05, 93],
    ['nearly normal', 10, 1_000_000, 0.4, 0],
  ])('%s with mean %d and variance %d, at %d, is %i', (_name, mean, variance, probability, count) => {
    expect(countQuantile(mean, variance, probability)).toBe(count);
  });
});

describe('the forecast', () => {
  test('one period of 4 units gives a rate of 4,25 that is as uncertain as a period itself', () => {
    const { mean, variance } = forecastDemand([4], 2);
    expect([mean, variance]).toEqual([expect.closeTo(8.5, 9), expect.closeTo(25.5, 9)]);
  });

  test('a rate that moved is followed, and the doubt about it widens the variance', () => {
    const { mean, variance } = forecastDemand([2, 0, 3, 1, 9, 12, 7], 1.5);
    expect([mean, variance]).toEqual([expect.closeTo(9.5517, 3), expect.closeTo(51.7958, 3)]);
  });

  test('a weekly shape needs three weeks, and more contrast than chance gives', () => {
    const flat = Array(7).fill(1);
    expect(weeklyShape(repeat([0, 7, 7, 7, 7, 7, 14], 3))).toEqual([0.01, 1, 1, 1, 1, 1, 2]);
    expect(weeklyShape(repeat([0, 7, 7, 7, 7, 7, 14], 3).slice(1))).toEqual(flat);
    expect(weeklyShape(repeat([3, 9, 5], 8))).toEqual(flat);
    expect(weeklyShape(repeat([5], 21))).toEqual(flat);
  });

  test('a noisy shape is drawn toward flat', () => {
    // The variance between weekdays is 49, and that within them 4.
    const weeks = [-2, 0, 2].flatMap((noise) => [3, 10, 10, 10, 10, 10, 17].map((units) => units + noise));
    expect(weeklyShape(weeks)[6]).toBeCloseTo(1 + 0.7 * (1 - 4 / 49), 9);
  });
});

describe('the target', () => {
  test('a product that sells exactly 10 a day needs 70 for a week, and little more', () => {
    expect(target(repeat([10], 60), 7)).toBe(71);
  });

  test('the same average sold in lumps needs much more', () => {
    expect(target(repeat([2], 36))).toBe(3);
    expect(target(repeat([0, 0, 0, 0, 0, 12], 6))).toBeGreaterThanOrEqual(8);
  });

  test('a product that stopped selling needs less than one that started', () => {
    const [busy, idle] = [repeat([4, 6, 5], 6), repeat([0], 18)];
    expect(target([...busy, ...idle])).toBeLessThanOrEqual(1);
    expect(target([...idle, ...busy])).toBeGreaterThanOrEqual(6);
  });

  test('one recent sale of a slow seller does not set its pace for a fortnight', () => {
    expect(target([...repeat([0], 83), 2], 16, 0.9)).toBe(3);
    expect(target([3, ...repeat([0], 38), 1, ...repeat([0], 46), 2], 16, 0.9)).toBe(3);
  });

  test('a store that closes on Sundays needs nothing for tomorrow on Saturday night', () => {
    const weeks = repeat([0, 20, 20, 20, 20, 20, 20], 8);
    expect(target(weeks)).toBeLessThanOrEqual(1);
    expect(target(weeks, 2)).toBeGreaterThanOrEqual(20);
  });

  test('what never sold needs none, nor does a cover of no time', () => {
    expect([target([]), target([0, 0, -1], 30), target([5, 5], 0)]).toEqual([0, 0, 0]);
  });

  test('returns that pass the sales count as a period of no demand', () => {
    expect(target([5, -40, 5])).toBe(target([5, 0, 5]));
  });

  test('wrong input is named', () => {
    for (const level of [0, 1, 95, NaN])
      expectRefusal(() => target([1], 1, level), 'invalid-service-level', 'entre 0 e 1');
    for (const periods of [-1, 10_001, NaN])
      expectRefusal(() => target([1], periods), 'invalid-periods', 'entre 0 e 10000');
    for (const units of [NaN, -Infinity, 2e9, '1'])
      expectRefusal(() => target([1, units]), 'invalid-demand', 'A demanda');
    expect(target([1e9], 10_000)).toBeGreaterThan(1e13);
  });
});

describe('properties', () => {
  const demand = fc.array(fc.oneof(fc.constant(0), fc.nat(12), fc.nat(5000)), { maxLength: 60 });
  const level = fc.integer({ min: 1, max: 999 }).map((thousandths) => thousandths / 1000);

  test('the target is a whole number, and a higher service level never lowers it', () => {
    holds(demand, fc.integer({ min: 1, max: 60 }), level, level, (sold, periods, first, second) => {
      const [low, high] = [Math.min(first, second), Math.max(first, second)].map((each) => target(sold, periods, each));
      expect(Number.isSafeInteger(low) && Number.isSafeInteger(high) && low >= 0).toBe(true);
      expect(high).toBeGreaterThanOrEqual(low);
    });
  });

  test('steady demand is always covered in full', () => {
    holds(
      fc.integer({ min: 1, max: 500 }),
      fc.integer({ min: 1, max: 60 }),
      fc.integer({ min: 1, max: 30 }),
      (rate, length, periods) => {
        expect(target(repeat([rate], length), periods)).toBeGreaterThanOrEqual(rate * periods);
      },
    );
  });
});
