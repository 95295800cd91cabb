import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitReturn, sum } from '../index.ts';

const goods = (product, quantity, value, sale) => ({ product, quantity, value, sale });
const split = (returned, sold) =>
  splitReturn(returned, sold).map(({ sale, product, quantity, value }) => `${sale} ${product} ${quantity} ${value}`);

test('each line goes to the sale that had its product', () => {
  const sold = [goods(1, '3', '90', 'A'), goods(2, '1', '8', 'B')];
  expect(split([goods(2, '1', '8'), goods(1, '1', '30'), goods(3, '1', '5')], sold)).toEqual([
    'B 2 1 8',
    'A 1 1 30',
    'null 3 1 5',
  ]);
});

test('of two sales of a product, the nearest in price gives first, and only what it sold', () => {
  const sold = [goods(1, '1', '20', 'A'), goods(1, '2', '60', 'B'), goods(1, '5', '250', 'C')];
  expect(split([goods(1, '1', '29'), goods(1, '2', '58.01')], sold)).toEqual(['B 1 1 29', 'B 1 1 29.01', 'A 1 1 29']);
});

test('no unit and no cent is lost, and no sale gives back more than it sold', () => {
  const line = fc.record({
    product: fc.integer({ min: 1, max: 2 }),
    quantity: fc.integer({ min: 1, max: 9 }).map(String),
    value: fc.nat(99_999).map((cents) => (cents / 100).toFixed(2)),
    sale: fc.constantFrom('A', 'B'),
  });
  const total = (lines, field) => sum(lines.map((each) => each[field])).toNumber();
  fc.assert(
    fc.property(fc.array(line), fc.array(line), (returned, sold) => {
      const parts = splitReturn(returned, sold);
      for (const field of ['quantity', 'value']) expect(total(parts, field)).toBe(total(returned, field));
      for (const { sale, product } of parts.filter((part) => part.sale !== null)) {
        const units = (lines) =>
          total(
            lines.filter((each) => each.sale === sale && each.product === product),
            'quantity',
          );
        expect(units(parts)).toBeLessThanOrEqual(units(sold));
      }
    }),
  );
});
