import { type Amount, type Decimal, lesser, nonNegative } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';
import { priceIfSet, type Prices } from './prices.ts';

/** Profit as a percentage of cost. With no cost it is unknown, not zero. */
export function markup(price: Amount, cost: Amount | null | undefined): Decimal | null {
  const known = priceIfSet(cost);
  return known && percentOf(nonNegative(price, 'O preço').minus(known), known);
}

/** Profit as a percentage of price. With no cost it is unknown, not 100. */
export function margin(price: Amount, cost: Amount | null | undefined): Decimal | null {
  const known = priceIfSet(cost);
  return known && percentOf(nonNegative(price, 'O preço').minus(known), price);
}

/** The margin of the price on the shelf: the promotion's if there is one, else the sale price's. */
export function apparentMargin({ sale, promotion, purchase }: Prices): Decimal | null {
  return margin(priceIfSet(promotion) ?? sale, purchase);
}

/** The worst case: markup and margin at the lowest of the sale, promotion and credit prices. */
export function lowestProfitability({ sale, promotion, credit, purchase }: Prices): {
  markup: Decimal | null;
  margin: Decimal | null;
} {
  const prices = [sale, promotion, credit].flatMap((price) => priceIfSet(price) ?? []);
  if (prices.length === 0) return { markup: null, margin: null };
  const lowest = prices.reduce(lesser);
  return { markup: markup(lowest, purchase), margin: margin(lowest, purchase) };
}
