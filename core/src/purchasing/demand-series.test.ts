import { expect, test } from 'vitest';
import { demandSeries } from '../index.ts';

test.each([
  [
    'ran out and came back',
    [
      [1, 0],
      [4, 1],
    ],
    [1, 0, 0, 0],
  ],
  ['ran out for good', [[3, 0]], [1, 0, 0, 0]],
  ['first arrived in the period', [[3, 1]], [1, 0, 0, 0]],
  [
    'sold while its balance said zero',
    [
      [1, 0],
      [4, -1],
    ],
    [1, 0, 0, 0, 0, 0],
  ],
  ['was there for one day, and a third of the period is kept', [[0, 0]], [1, 0]],
])('the series of a product that %s', (_story, events, series) => {
  const shelf = events.map(([day, balance]) => ({ day, balance }));
  expect(demandSeries({ days: [0, 0], units: [3, -2] }, shelf, 6)).toEqual(series);
});
