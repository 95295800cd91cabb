import { type Amount, type Decimal, nonNegative } from '../money/decimal.ts';
import { floorMoney, roundMoney } from '../money/rounding.ts';
import { capPrice } from './ceiling.ts';
import { priceIfSet, type Prices } from './prices.ts';

/** What selling the same quantity at the new prices adds to the profit. A promotion price replaces the sale price. */
export function profitEffect(before: Prices, after: Prices, quantity: Amount): Decimal {
  const shelf = ({ sale, promotion }: Prices): Decimal => priceIfSet(promotion) ?? nonNegative(sale, 'O preço');
  return roundMoney(shelf(after).minus(shelf(before)).times(quantity));
}

/** A price under a new ceiling. When the ceiling rose, it keeps its discount; otherwise it only comes down to the ceiling. */
export function followCeiling(price: Amount, { from, to }: { from: Amount | null; to: Amount }): Decimal {
  const [value, old] = [nonNegative(price, 'O preço'), priceIfSet(from)];
  return capPrice(old?.lt(to) ? floorMoney(value.times(to).dividedBy(old)) : value, to);
}
