import { type Amount, type Decimal, decimal, greater, nonNegative, positive, ZERO } from '../money/decimal.ts';
import { addPercent } from '../money/percent.ts';
import { roundMoney } from '../money/rounding.ts';
import { priceIfSet, type Prices } from './prices.ts';

export type Repricing = { target: Exclude<keyof Prices, 'purchase'>; value: Amount } & (
  { change: 'fixed' } | { change: 'increase' | 'decrease'; unit: 'amount' | 'percent'; base: keyof Prices }
);

/** The new value of the target price, never under zero. Null when the product lacks the price to start from. */
export function repricedValue(prices: Prices, repricing: Repricing): Decimal | null {
  const value = positive(repricing.value, 'O valor do ajuste');
  if (repricing.change === 'fixed') return roundMoney(value);
  const base = priceIfSet(prices[repricing.base]);
  const step = repricing.change === 'increase' ? value : value.negated();
  return base && greater(repricing.unit === 'percent' ? addPercent(base, step) : roundMoney(base.plus(step)), ZERO);
}

/** The prices after a repricing. A product that lacks the price to start from keeps them all. */
export function reprice(prices: Prices, repricing: Repricing): Prices {
  const value = repricedValue(prices, repricing);
  return value ? { ...prices, [repricing.target]: value } : prices;
}

/**
 * The nearest price at or above this one that ends in those cents. Zero stays zero. A price that was cut `from` others
 * must stay under them all, so it may take the ending below, or none where that would be no price.
 */
export function withEnding(price: Amount, cents: '90' | '99', from: readonly Amount[] = []): Decimal {
  const value = nonNegative(price, 'O preço');
  const ending = decimal(`0.${cents}`);
  if (value.isZero()) return value;
  const above = value.minus(ending).ceil().plus(ending);
  if (!from.some((former) => value.lt(former) && above.gte(former))) return above;
  return above.gt(1) ? above.minus(1) : value;
}

/** The price of one unit of a hospital pack that was priced whole. */
export function pricePerUnit(packPrice: Amount, packSize: Amount): Decimal {
  return roundMoney(nonNegative(packPrice, 'O preço').dividedBy(positive(packSize, 'O tamanho da embalagem')));
}
