import { addPercent, type IsoDate, sum, weekdayOf } from '@webgestor/core';
import type { Sale } from '@webgestor/sales/server';
import { type Chain, type ChainProduct, type ChainStore, dayNumber, stampOf } from './chain.ts';
import { keyOf } from './fiscal-xml.ts';
import { Random, weighted } from './random.ts';

/** Tells the generator's own receipts from those that someone imports into the sample. */
export const SAMPLE_SERIES = 880;

const BY_WEEKDAY = [0.62, 1.12, 1.04, 1.02, 1.03, 1.14, 1.03];
const BY_STORE = [1.3, 0.95, 0.75];
const BY_HOUR = [1, 0.6, 0.3, 0.2, 0.2, 0.4, 1, 3, 6, 9, 11, 11, 9, 7, 7, 8, 9, 12, 13, 11, 8, 5, 3, 2];

const drawHour = weighted([...BY_HOUR.keys()], (hour) => BY_HOUR[hour]!);
const drawLineCount = weighted([1, 2, 3, 4, 6], (count) => 1 / count ** 1.2);
const drawPayment = weighted(['17', '04', '03', '01'], (_code, index) => 5 - index);

function seasonality(month: number, peakMonth: number, strength: number): number {
  return 1 + strength * Math.cos(((month - peakMonth) * Math.PI) / 6);
}

type Draw = (random: Random) => ChainProduct;

function makeSale(
  store: ChainStore,
  issuedAt: string,
  number: number,
  random: Random,
  draw: Draw,
  farmacia_popular: boolean,
): Sale {
  const lines = Array.from({ length: drawLineCount(random) }, (_, index) => {
    const { produto_id, price, range } = draw(random);
    const quantity = random.chance(0.82) ? 1 : random.between(2, 3);
    const gross = price.times(quantity);
    const discount = range.monitored ? random.pick(['0', '-5', '-10', '-15']) : random.pick(['0', '0', '0', '-5']);
    return {
      linha: index + 1,
      produto_id,
      cfop: '5405',
      quantity: String(quantity),
      gross: gross.toFixed(2),
      net: addPercent(gross, discount).toFixed(2),
    };
  });
  return {
    documento: keyOf({ model: '65', number, series: SAMPLE_SERIES, issuedAt, issuer: store }),
    filial_id: store.filial_id,
    nf_id: String(number),
    serie_id: String(SAMPLE_SERIES),
    contingencia: false,
    at: new Date(issuedAt).toISOString(),
    cpf_cupom: null,
    farmacia_popular,
    frete: '0.00',
    conteudo_hash: 'exemplo',
    lines,
    payments: [
      { code: farmacia_popular ? '99' : drawPayment(random), amount: sum(lines.map(({ net }) => net)).toFixed(2) },
    ],
  };
}

/** All that the chain sells on some days of one month. A day always gives the same sales. */
export function salesOn({ stores, products, size }: Chain, days: readonly IsoDate[]): Sale[] {
  const month = Number(days[0]?.slice(5, 7));
  const appeal = ({ popularity, range }: ChainProduct): number =>
    popularity * seasonality(month, range.peakMonth ?? 1, range.peakMonth ? 0.45 : 0);
  const drawAny = weighted(products, appeal);
  const drawSubsidised = weighted(
    products.filter(({ range }) => range.popularPharmacy),
    appeal,
  );

  return days.flatMap((day) =>
    stores.flatMap((store) => {
      const random = new Random(`sales ${store.index} ${day}`);
      const payday = Number(day.slice(8)) <= 10 ? 1.1 : 0.95;
      const shape =
        BY_WEEKDAY[weekdayOf(day)]! * BY_STORE[store.index % BY_STORE.length]! * seasonality(month, 7, 0.08) * payday;
      const count = Math.round(size.salesPerDay * shape * (0.85 + 0.3 * random.next()));
      // The stores never close, and two sales at midnight keep today's charts from being empty at any hour.
      const seconds = Array.from({ length: count }, (_, index) =>
        index < 2 ? 0 : drawHour(random) * 3600 + random.between(0, 3599),
      );
      return seconds
        .sort((a, b) => a - b)
        .map((second, index) => {
          const subsidised = index === 0 || random.chance(0.08);
          return makeSale(
            store,
            stampOf(day, second),
            dayNumber(day) * 10_000 + index,
            random,
            subsidised ? drawSubsidised : drawAny,
            subsidised,
          );
        });
    }),
  );
}
