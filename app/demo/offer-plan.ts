// What the sample has on offer, which its back office registers and its tills charge.
import { addPercent, type Decimal, type IsoDate, weekdayOf, withEnding } from '@webgestor/core';
import { type Chain, type ChainProduct, sendsOnlyXml } from './chain.ts';
import type { SampleProduct } from './catalogue.ts';
import type { Counter } from './counters.ts';

export const CAMPAIGNS = [
  {
    category: 'Vitaminas e suplementos',
    campanha: 'Manhã das Vitaminas',
    horario_inicio: '07:00',
    horario_fim: '11:00',
    sabado: false,
    domingo: false,
  },
  { category: 'Higiene pessoal', campanha: 'Noite da Higiene', horario_inicio: '18:00', horario_fim: '22:00' },
];

const byPopularity = (products: ChainProduct[]): ChainProduct[] => products.sort((a, b) => b.popularity - a.popularity);

export const inCategory = ({ products }: Chain, category: string): ChainProduct[] =>
  byPopularity(products.filter(({ range }) => range.category === category));

export function promotionPrice({ index, price }: Pick<SampleProduct, 'index' | 'price'>): Decimal | null {
  return index % 9 === 0 ? addPercent(price, '-15') : null;
}

/** By product. A month's flyer has only what needs no prescription. */
export function flyerPrices({ products }: Chain, month: number): Map<number, Decimal> {
  const goods = byPopularity(products.filter(({ range }) => !range.monitored)).slice(0, 90);
  return new Map(
    goods
      .filter((_, index) => index % 6 === month % 6)
      .map(({ produto_id, price }) => [produto_id, withEnding(addPercent(price, '-22'), '99', [price])]),
  );
}

export function campaignPrices(chain: Chain, category: string): Map<number, Decimal> {
  const goods = inCategory(chain, category).slice(0, 8);
  return new Map(goods.map(({ produto_id, price }) => [produto_id, addPercent(price, '-18')]));
}

/** The most that a till charges for a unit, at a second of a day. */
export type TillPrice = (product: ChainProduct, counter: Counter, day: IsoDate, second: number) => Decimal;

/**
 * The store that sends only XML has an old till, which loses its offers on Mondays and has a few medicines too dear.
 */
export function tillPricesIn(chain: Chain, month: number): TillPrice {
  const flyer = flyerPrices(chain, month);
  const campaigns = CAMPAIGNS.map((campaign) => ({ ...campaign, prices: campaignPrices(chain, campaign.category) }));
  return (product, counter, day, second) => {
    const { produto_id, index, price, range } = product;
    if (sendsOnlyXml(counter) && range.monitored && index % 20 === 3) return addPercent(price, '4');
    if (sendsOnlyXml(counter) && weekdayOf(day) === 1) return price;
    const running = campaigns.filter(({ prices, horario_inicio, horario_fim, sabado = true }) => {
      if (!prices.has(produto_id) || (!sabado && weekdayOf(day) % 6 === 0)) return false;
      const minute = new Date(second * 1000).toISOString().slice(11, 16);
      return horario_inicio <= minute && minute <= horario_fim;
    });
    const offers = [
      promotionPrice(product),
      flyer.get(produto_id),
      ...running.map(({ prices }) => prices.get(produto_id)),
    ];
    return offers.reduce<Decimal>((lowest, offer) => (offer?.lt(lowest) ? offer : lowest), price);
  };
}
