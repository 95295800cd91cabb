import { expect, test } from 'vitest';
import { shareDelivery } from '../index.ts';

test.each([
  ['4', ['4', '0', '0']],
  ['12', ['10', '2', '0']],
  ['18', ['10', '5', '3']],
  ['20', ['10', '5', '5']],
])('%s units fill orders of 10, 5 and 3 as %j', (delivered, shares) => {
  expect(shareDelivery(delivered, ['10', '5', '3']).map(String)).toEqual(shares);
});
