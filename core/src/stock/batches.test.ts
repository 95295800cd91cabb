import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addBatches, subtractBatches } from './batches.ts';

const batch = (number, quantity, expiresOn = null) => ({ number, expiresOn, quantity });

test('a sale of 3 from batches of 2 and 5 changes them by −2 and −1', () => {
  const before = [batch('A', '2', '2027-01-01'), batch('B', '5', '2028-01-01'), batch('C', '1')];
  expect(subtractBatches([batch('B', '4', '2028-01-01'), before[2]], before)).toEqual([
    batch('A', '-2', '2027-01-01'),
    batch('B', '-1', '2028-01-01'),
  ]);
});

test('a batch that learns its expiry leaves under the old one and enters under the new', () => {
  expect(subtractBatches([batch('A', '3', '2027-01-01')], [batch('A', '1')])).toEqual([
    batch('A', '3', '2027-01-01'),
    batch('A', '-1'),
  ]);
});

describe('properties', () => {
  const anyBatch = fc
    .tuple(fc.constantFrom('A', 'B', 'C'), fc.nat(9).map(String), fc.constantFrom(null, '2027-01-01', '2028-01-01'))
    .map((fields) => batch(...fields));
  const held = fc.array(anyBatch).map((batches) => addBatches([], batches));

  test('the batches after some movements, less their changes, are the batches before them', () =>
    fc.assert(
      fc.property(held, held, held, (first, second, third) => {
        const changes = [...subtractBatches(second, first), ...subtractBatches(third, second)];
        expect(subtractBatches(third, changes)).toEqual(first);
      }),
    ));
});
