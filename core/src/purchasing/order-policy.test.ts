import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  coverLimit,
  earlierPeriods,
  expectedDemand,
  levelByMargin,
  orderQuantity,
  policyTargets,
  targetStock,
  usualReturn,
} from '../index.ts';
import { expectRefusal, holds, price, units } from '../testing/figures.ts';

test('the usual return weighs products by their sales, and leaves out those with no cost, price or sales', () => {
  const known = [
    { units: 30, price: '4', cost: '2' },
    { units: 2, price: '20', cost: '10' },
    { units: 1, price: '40', cost: '0.00' },
  ];
  const unknown = [
    { units: 9, price: null, cost: '1' },
    { units: 9, price: '1', cost: null },
    { units: -9, price: '9', cost: '1' },
  ];
  expect([usualReturn([...known, ...unknown]), usualReturn(unknown)]).toEqual([2, null]);
});

test.each([
  ['20', '10', 2, 80],
  ['25', '10', 2, 84],
  ['16', '10', 2, 75],
  ['900', '10', 2, 87],
  ['5', '10', 2, 70],
  [null, '10', 2, 80],
  ['25', null, 2, 80],
  ['25', '10', null, 80],
])('a level of 80 at a price of %s, a cost of %s and a usual return of %s is %i', (sold, cost, usual, level) => {
  expect(levelByMargin(80, { price: sold, cost }, usual)).toBe(level);
});

test('a level stays between 1 and 99, and a better price never lowers it', () => {
  holds(fc.integer({ min: 1, max: 99 }), price, price, price, (level, cost, a, b) => {
    const [low, high] = [a, b].sort((x, y) => x - y).map((each) => levelByMargin(level, { price: each, cost }, 1.6));
    expect([low >= 1, high >= low, high <= 99]).toEqual([true, true, true]);
  });
});

test('the limit is whole units of the average, and at least one', () => {
  expect([coverLimit(7, 90, 90), coverLimit(7, 90, 30), coverLimit(0, 90, 90), coverLimit(-3, 90, 90)]).toEqual([
    7, 3, 1, 1,
  ]);
});

test('earlier periods are three times those analysed, within two years', () => {
  expect([earlierPeriods(90), earlierPeriods(365), earlierPeriods(731), earlierPeriods(12, 30)]).toEqual([
    270, 365, 0, 12,
  ]);
});

test('earlier sales tell a slow seller from a lucky one, and do not hold back one that took off', () => {
  const twice = Array.from({ length: 90 }, (_, day) => Number(day % 45 === 20));
  const mean = (demand, sold) => expectedDemand({ demand, periods: 15, earlier: { units: sold, periods: 270 } }).mean;
  // If it held still: (2 + ¼ + half the earlier units) ÷ (90 + 135) × 15.
  expect([mean(twice, 0), mean(twice, 12)]).toEqual([expect.closeTo(0.15, 0.5), expect.closeTo(0.55, 0.5)]);
  expect(mean(Array(90).fill(4), 0)).toBeCloseTo(60, -1);
  expect(mean(twice, -5)).toBe(mean(twice, 0));
});

test("each product's target is that of its own level and its own earlier sales", () => {
  const product = { demand: [3, 0, 9, 1, 4], periods: 7, classLevel: 80, price: '25', cost: '10' };
  const products = [
    product,
    { ...product, classLevel: 50 },
    { ...product, earlier: { units: 0, periods: 15 } },
    { ...product, demand: [0, 3, 9, 1, 4] },
  ];
  expect(policyTargets(products, 2)).toMatchObject(
    [84, 60, 84, 84].map((level, index) => ({
      ...expectedDemand(products[index]),
      serviceLevel: level,
      target: targetStock({ ...products[index], serviceLevel: level / 100 }),
    })),
  );
});

test.each([
  [{}, '15'],
  [{ limit: '40' }, '25'],
  [{ packSize: '6' }, '12'],
  [{ packSize: '50' }, '50'],
  [{ minimumStock: '22', packSize: '6' }, '18'],
  [{ minimumStock: '4', addMinimum: true }, '19'],
  [{ stock: '20' }, '0'],
])('a target of 30 with 5 in stock and a limit of 20, and %j, orders %s', (more, quantity) => {
  expect(orderQuantity({ target: '30', stock: '5', limit: '20', ...more }).quantity.toString()).toBe(quantity);
  expectRefusal(() => orderQuantity({ target: '30', stock: '5', limit: '-1' }), 'negative-amount', 'O limite');
});

test('an order passes its limit only for one pack or the minimum, and always reaches the minimum', () => {
  holds(units(0), units(0, 50), units(), units(0, 60), units(1, 24), (target, stock, limit, minimumStock, packSize) => {
    const after = orderQuantity({ target, stock, limit, minimumStock, packSize }).quantity.toNumber() + +stock;
    expect(after).toBeGreaterThanOrEqual(+minimumStock);
    expect(after).toBeLessThanOrEqual(Math.max(limit, +stock + +packSize, +minimumStock + +packSize - 1));
  });
});
