import { readFileSync } from 'node:fs';
import { Random } from '@webgestor/app/demo';

function normal(random) {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

function poisson(random, mean) {
  if (mean > 60) return Math.max(0, Math.round(mean + Math.sqrt(mean) * normal(random)));
  let count = 0;
  for (let product = random.next(); product > Math.exp(-mean); product *= random.next()) count += 1;
  return count;
}

/** `count` series of `length` periods. `make` gets each one's chance, and gives its demand at a period. */
function family(name, count, length, make) {
  return Array.from({ length: count }, (_, index) => {
    const demandAt = make(new Random(`${name} ${index}`));
    return Array.from({ length }, (_sold, period) => demandAt(period));
  });
}

const spread = (random, low, high) => low * (high / low) ** random.next();
const WEEK = [0.45, 1.2, 1.1, 1.05, 1.05, 1.2, 0.95];

const daily = family('daily', 200, 240, (random) => {
  let rate = spread(random, 0.05, 15);
  return (day) =>
    poisson(random, (rate *= Math.exp(0.02 * normal(random))) * WEEK[day % 7] * Math.exp(0.25 * normal(random)));
});

function steady(name, draw) {
  return family(name, 300, 60, draw);
}

/** Made-up demand of several shapes, so that the method is not fitted to one file. */
export const MADE_UP = [
  { name: 'daily, ordered daily', series: daily, warmUp: 90, periods: 1 },
  { name: 'daily, ordered weekly', series: daily, warmUp: 90, periods: 7 },
  {
    name: 'daily and slow, ordered fortnightly',
    warmUp: 90,
    periods: 15,
    series: family('slow', 400, 240, (random) => {
      const chance = spread(random, 0.02, 0.3);
      return () => (random.chance(chance) ? 1 + poisson(random, 0.4) : 0);
    }),
  },
  {
    name: 'smooth, one rate for all',
    warmUp: 24,
    periods: 1,
    series: steady('same', (random) => () => poisson(random, 20)),
  },
  {
    name: 'smooth, mixed rates',
    warmUp: 24,
    periods: 1,
    series: steady('mixed', (random) => {
      const rate = spread(random, 5, 200);
      return () => poisson(random, rate);
    }),
  },
  {
    name: 'smooth, noise in proportion',
    warmUp: 24,
    periods: 1,
    series: steady('noisy', (random) => {
      const rate = spread(random, 20, 2000);
      return () => Math.max(0, Math.round(rate * (1 + 0.2 * normal(random))));
    }),
  },
  {
    name: 'smooth, with trends',
    warmUp: 24,
    periods: 1,
    series: steady('trend', (random) => {
      const [rate, growth] = [spread(random, 10, 300), 0.015 * normal(random)];
      return (month) => poisson(random, rate * Math.exp(growth * month));
    }),
  },
  {
    name: 'lumpy and steady',
    warmUp: 24,
    periods: 1,
    series: steady('lumpy', (random) => {
      const [chance, size] = [spread(random, 0.1, 0.6), spread(random, 0.5, 8)];
      return () => (random.chance(chance) ? 1 + poisson(random, size) : 0);
    }),
  },
];

/** The complete series of a CSV with an id, a label and then one column per period. */
export function seriesIn(path) {
  const rows = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(',').slice(2));
  return rows.filter((cells) => !cells.includes('')).map((cells) => cells.map(Number));
}
