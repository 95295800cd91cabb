import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { BY_STORE, BY_WEEKDAY, Random, sampleCatalogue, weighted } from '@webgestor/app/demo';
import { MADE_UP, seriesIn } from './demand-series.ts';

const DAILY = { window: 90, every: 15, leadTime: 2, periodDays: 1 };
const MONTHLY = { window: 12, every: 1, leadTime: 0, periodDays: 30 };

/** A year of a store of the sample chain, drawn from its catalogue, popularity, seasons and quantities. */
function sampleStore(name, linesPerDay) {
  const random = new Random(name);
  const products = sampleCatalogue().map((product) => ({ ...product, demand: Array(360).fill(0) }));
  for (let month = 1; month <= 12; month += 1) {
    const draw = weighted(products, ({ popularity, range: { peakMonth } }) =>
      peakMonth ? popularity * (1 + 0.45 * Math.cos(((month - peakMonth) * Math.PI) / 6)) : popularity,
    );
    for (let day = 30 * (month - 1); day < 30 * month; day += 1) {
      const lines = linesPerDay * BY_WEEKDAY[day % 7] * (0.85 + 0.3 * random.next());
      for (let line = 0; line < lines; line += 1)
        draw(random).demand[day] += random.chance(0.82) ? 1 : random.between(2, 3);
    }
  }
  return products.map(({ demand, price, cost }) => ({ demand, price, cost }));
}

/** Series that come with no prices get some: from 4 to 200, lower for what sells more, at markups of 25% to 120%. */
function priced(name, series) {
  const random = new Random(`prices ${name}`);
  const totals = series.map((demand) => 1 + demand.reduce((a, b) => a + b));
  const usual = totals.toSorted((a, b) => a - b)[totals.length >> 1];
  return series.map((demand, index) => {
    const price = 4 * 50 ** random.next() * (usual / totals[index]) ** 0.3;
    return { demand, price: price.toFixed(2), cost: (price / (1.25 + 0.95 * random.next())).toFixed(2) };
  });
}

/** Each CSV of the corpus, in two halves. A file with `daily` in its name has days, and any other has months. */
function corpusCatalogues() {
  const folder = process.env.WEBGESTOR_CORPUS && join(process.env.WEBGESTOR_CORPUS, 'demand');
  const files = folder ? readdirSync(folder).filter((file) => file.endsWith('.csv')) : [];
  return files.flatMap((file) =>
    ['even', 'odd'].map((half, rest) => ({
      name: `${file}, ${half} rows`,
      ...(file.includes('daily') ? DAILY : MONTHLY),
      products: priced(file, seriesIn(join(folder, file))).filter((_product, row) => row % 2 === rest),
    })),
  );
}

function all() {
  return [
    { name: "the sample's largest store", ...DAILY, products: sampleStore('largest', 50 * BY_STORE[0]) },
    { name: "the sample's smallest store", ...DAILY, products: sampleStore('smallest', 50 * BY_STORE[2]) },
    { name: 'the sample, ten times as busy, weekly', ...DAILY, every: 7, products: sampleStore('busy', 500) },
    ...corpusCatalogues(),
    ...MADE_UP.filter(({ name }) => name !== 'daily, ordered daily').map(({ name, series, periods }) => ({
      name,
      ...(name.startsWith('daily') ? { ...DAILY, every: periods } : MONTHLY),
      products: priced(name, series),
    })),
  ];
}

/** Whole catalogues with prices, and how each is ordered. The second half of each one's periods is replayed. */
export function catalogues() {
  return all().map(({ leadTime, products, ...terms }) => ({
    ...terms,
    start: Math.max(terms.window, products[0].demand.length >> 1),
    products: products.map((product) => ({ ...product, leadTime })),
  }));
}
