import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../money/decimal.ts';
import { unitsAtRisk } from './expiry.ts';
import { batchesLeaving, matchSurplus, shelfSurplus } from './transfers.ts';

const batch = (number, expiresOn, quantity) => ({ number, expiresOn, quantity });
const HELD = [
  batch('A', '2026-02-20', '4'),
  batch('B', '2026-03-21', '8'),
  batch('C', '2026-04-10', '20'),
  batch('D', null, '5'),
];

test('at one unit every two days, an expired batch is lost whole, and each later one by what is not sold in time', () => {
  // 20 days sell 10, of which B has 8. 40 days sell 20, which leaves 12 for C.
  expect(unitsAtRisk(HELD, { unitsSold: '45', days: 90 }, '2026-03-01').map(String)).toEqual(['4', '0', '8', '0']);
});

test('what does not sell, or is only returned, is all at risk', () => {
  for (const unitsSold of ['0', '-3'])
    expect(unitsAtRisk(HELD, { unitsSold, days: 90 }, '2026-03-01').map(String)).toEqual(['4', '8', '20', '0']);
});

test('the named batch leaves first, and then the one that expires first', () => {
  expect(batchesLeaving(HELD, '5', [batch('C', null, '3')])).toEqual([
    batch('A', '2026-02-20', '2'),
    batch('C', '2026-04-10', '3'),
  ]);
  expect(batchesLeaving([], '5')).toEqual([]);
});

test('the largest shortage is covered first, from the largest excess', () => {
  const moves = matchSurplus(['-2', '3', '-6', '4', '0'].map((surplus, id) => ({ id, surplus })));
  expect(moves.map(({ from, to, quantity }) => `${from.id}→${to.id}: ${quantity}`)).toEqual([
    '3→2: 4',
    '1→2: 2',
    '1→0: 1',
  ]);
});

test('as much moves as both sides allow, and no store gives or gets more than its own figure', () =>
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -20, max: 20 })), (figures) => {
      const stores = figures.map((figure) => ({ surplus: String(figure) }));
      const moves = matchSurplus(stores);
      const moved = (some) => sum(some.map(({ quantity }) => quantity)).toNumber();
      const side = (sign) => figures.reduce((total, figure) => total + Math.max(sign * figure, 0), 0);
      expect(moved(moves)).toBe(Math.min(side(1), side(-1)));
      for (const store of stores)
        expect(moved(moves.filter(({ from, to }) => from === store || to === store))).toBeLessThanOrEqual(
          Math.abs(Number(store.surplus)),
        );
    }),
  ));

test.each([
  // It keeps twice its demand of 2.5.
  [{ stock: '12.5', minimum: '0', demand: '2.5', coming: '0' }, '7'],
  [{ stock: '12', minimum: '8', demand: '2.5', coming: '9' }, '4'],
  [{ stock: '3', minimum: '0', demand: '0', coming: '0' }, '2'],
  [{ stock: '4', minimum: '0', demand: '2.5', coming: '0' }, '0'],
  [{ stock: '5', minimum: '0', demand: '2.5', coming: '0' }, '0'],
  // It wants 3, a negative balance counts as none, and 1 is coming.
  [{ stock: '-4', minimum: '0', demand: '2.5', coming: '1' }, '-2'],
  [{ stock: '0.5', minimum: '6', demand: '2.5', coming: '0' }, '-6'],
])('the shelf %j has a surplus of %s', (position, surplus) => {
  expect(shelfSurplus(position).toFixed()).toBe(surplus);
});
