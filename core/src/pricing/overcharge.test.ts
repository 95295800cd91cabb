import { expect, test } from 'vitest';
import { overcharge, priceInStore } from '../index.ts';
import { plain } from '../testing/figures.ts';

const lines = (...pairs) => pairs.map(([quantity, net]) => ({ quantity, net }));

test.each([
  ['19,99 for what a flyer offers at 14,99', lines(['1', '19.99']), '14.99', '5'],
  ['one cent over', lines(['1', '15.00']), '14.99', '0.01'],
  ['less than the limit', lines(['2', '25.00']), '29.98', '0'],
  ['three lines, the last one free', lines(['1', '10'], ['1', '10'], ['1', '0']), '20', '0'],
  ['two halves of 0,99, each rounded up', lines(['0.5', '0.50'], ['0.5', '0.50']), '0.99', '0'],
  ['anything, with no limit', lines(['1', '99']), null, '0'],
])('charging %s', (_case, charged, limit, excess) => {
  expect(plain(overcharge(charged, limit))).toBe(excess);
});

test.each([
  ["the central's price, held at its own ceiling", [null, '60', '50'], '55.45', '55.45'],
  ["the head office's, where the central has none", [null, null, '50'], '55.45', '50'],
  ['its own, even over the ceiling', ['58', '50', '50'], '55.45', '58'],
  ['its own zero, which is no price', ['0', '50', '50'], null, '0'],
  ['nothing, where no one has a price', [null, null, null], '55.45', '0'],
])('a store sells at %s', (_case, levels, ceiling, price) => {
  expect(plain(priceInStore(levels, ceiling))).toBe(price);
});
