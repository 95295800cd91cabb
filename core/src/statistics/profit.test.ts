import { expect, test } from 'vitest';
import { knownProfit } from '../index.ts';

test.each([
  ['all has a cost', '8.00', '5.00', '0', '3.00'],
  ['part has none', '58.00', '5.00', '50.00', '3.00'],
  ['none has one', '50.00', '0', '50.00', undefined],
  ['only a gift has one', '50.00', '2.00', '50.00', '-2.00'],
  ['free goods were sold beside goods with none', '58.00', '0', '50.00', '8.00'],
  ['nothing was sold', '0', '0', '0', '0.00'],
])('the profit when %s', (_case, revenue, cost, uncosted, profit) => {
  expect(knownProfit({ revenue, cost, uncosted })?.toFixed(2)).toBe(profit);
});
