import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillBudgets, orderOutlook } from '../index.ts';
import { holds, money, plain, price } from '../testing/figures.ts';
import { expectedSales } from './count-distribution.ts';

const sure = (mean) => ({ mean, variance: 0 });
const line = (more) => ({ demand: sure(10), available: 0, quantity: 10, cost: '2.00', price: '3.00', ...more });
const bought = (lines, budget) => fillBudgets(lines, [budget])[0].quantities;

test('expected sales add up the chances of each unit', () => {
  // A Poisson count of mean 1 is at least 1, 2 and 3 with chances of 0.632, 0.264 and 0.080.
  expect([0, 1, 2, 3, 99].map(expectedSales(1, 1))).toEqual(
    [0, 0.632, 0.896, 0.977, 1].map((each) => expect.closeTo(each, 2.7)),
  );
  // A normal count falls short of its mean by 0.4 of a deviation.
  expect([0, 9000, 10_000, 11_000].map(expectedSales(10_000, 10_000))).toEqual(
    [0, 9000, 9960, 10_000].map((each) => expect.closeTo(each, -0.5)),
  );
  expect([expectedSales(0, 0)(3), expectedSales(4, 0)(3), expectedSales(4, 0)(5)]).toEqual([0, 3, 4]);
});

test('the best return per real goes first, and a unit counts by its chance of selling', () => {
  // Per real: 0.50 for each of the first line, and 1.26, 0.53 and 0.16 for the second's.
  const lines = [line({}), line({ demand: { mean: 1, variance: 1 }, quantity: 3, cost: '10.00', price: '30.00' })];
  expect(['9.99', '10', '24', '45', '50'].map((budget) => bought(lines, budget))).toEqual([
    [4, 0],
    [0, 1],
    [2, 2],
    [10, 2],
    [10, 3],
  ]);
});

test('the outlook counts what is already there', () => {
  const lines = [line({ available: 4.5, quantity: 3 }), line({ price: '5.00', available: -2, quantity: 12 })];
  // 7 × 3 + 10 × 5 of 80, for 3 × 1 + 10 × 3 of profit.
  expect(plain(orderOutlook(lines))).toEqual({ quantities: [3, 12], cost: '30', served: 71 / 80, profit: '33' });
  expect(orderOutlook([]).served).toBeNull();
});

test('packs stay whole, and more money passes the suggestion only up to the most, and for what may sell', () => {
  expect(bought([line({ packSize: 4, quantity: 12 })], '23.99')).toEqual([8]);
  const lines = [
    line({ quantity: 2, most: 6 }),
    line({ quantity: 2, most: 99 }),
    line({ quantity: 2, most: 6, price: '2.00' }),
  ];
  expect(bought(lines, '999')).toEqual([6, 10, 2]);
});

test('a fixed line is paid first, one with no cost stays, and one with no price or margin comes last', () => {
  const lines = [
    line({ price: null }),
    line({ price: '1.00' }),
    line({}),
    line({ fixed: true, quantity: 3 }),
    line({ cost: null }),
  ];
  expect(['0', '30', '60'].map((budget) => bought(lines, budget))).toEqual([
    [0, 0, 0, 3, 10],
    [2, 0, 10, 3, 10],
    [10, 7, 10, 3, 10],
  ]);
  expect(fillBudgets(lines, ['0'])[0].profit.toString()).toBe('3');
});

const anyLine = fc
  .record({
    mean: fc.integer({ min: 1, max: 300 }),
    spread: fc.integer({ min: 0, max: 40 }),
    available: fc.nat(20),
    packs: fc.nat(12),
    packSize: fc.integer({ min: 1, max: 6 }),
    cost: price,
    price,
  })
  .map(({ mean, spread, packs, ...rest }) => ({
    ...rest,
    demand: { mean: mean / 10, variance: (mean * spread) / 100 },
    quantity: packs * rest.packSize,
  }));

test('a budget is never passed, buys whole packs, and leaves less than any pack that is still wanted', () => {
  holds(fc.array(anyLine, { maxLength: 8 }), money(0, 2_000_000), (lines, budget) => {
    const [{ quantities, cost, served }] = fillBudgets(lines, [budget]);
    expect(cost.lte(budget) && served >= 0 && served <= 1 + 1e-9).toBe(true);
    for (const [index, { quantity, packSize, cost: unit }] of lines.entries()) {
      expect([quantities[index] % packSize, quantities[index] <= quantity]).toEqual([0, true]);
      expect(quantities[index] === quantity || cost.plus((unit * packSize).toFixed(2)).gt(budget)).toBe(true);
    }
  });
});

test('where units cost the same, no even cut earns more than the budget that it spends', () => {
  holds(fc.array(anyLine, { maxLength: 8 }), (given) => {
    const lines = given.map((each) => ({ ...each, packSize: 1, cost: '0.01' }));
    const cut = orderOutlook(lines.map((each) => ({ ...each, quantity: Math.floor(0.7 * each.quantity) })));
    expect(fillBudgets(lines, [cut.cost])[0].profit.plus('0.01').gte(cut.profit)).toBe(true);
  });
});
