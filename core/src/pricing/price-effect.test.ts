import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followCeiling, profitEffect } from './price-effect.ts';

test('ten units at 1,50 more add 15,00, and a promotion hides a change of the sale price', () => {
  expect(profitEffect({ sale: '10.00' }, { sale: '11.50' }, '10').toFixed(2)).toBe('15.00');
  expect(
    profitEffect({ sale: '10.00', promotion: '8.00' }, { sale: '11.50', promotion: '8.00' }, '10').toFixed(2),
  ).toBe('0.00');
  expect(profitEffect({ sale: '10.00' }, { sale: '10.00', promotion: '9.00' }, '3').toFixed(2)).toBe('-3.00');
});

test.each([
  ['20.00', '20.00', '21.00', '21.00'],
  ['18.00', '20.00', '21.00', '18.90'],
  ['9.99', '20.00', '21.00', '10.48'],
  ['18.00', '20.00', '19.00', '18.00'],
  ['20.00', '20.00', '19.00', '19.00'],
  ['18.00', null, '21.00', '18.00'],
])('a price of %s, when the ceiling goes from %s to %s, becomes %s', (price, from, to, expected) => {
  expect(followCeiling(price, { from, to }).toFixed(2)).toBe(expected);
});

test('a price that follows its ceiling is never over it', () => {
  const money = fc.integer({ min: 1, max: 1e7 }).map((cents) => (cents / 100).toFixed(2));
  fc.assert(fc.property(money, money, money, (price, from, to) => followCeiling(price, { from, to }).lte(to)));
});
