import { type Amount, type Decimal, decimal, positive, sum, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { priceIfSet } from './prices.ts';

export interface ChargedLine {
  quantity: Amount;
  /** After discounts. */
  net: Amount;
}

/**
 * What the lines of one product in a sale charged beyond `limit`, a total for them all. With no limit there is no
 * excess. A till rounds each line, so several lines with fractions may each be a cent over.
 */
export function overcharge(lines: readonly ChargedLine[], limit: Amount | null): Decimal {
  const known = priceIfSet(limit);
  if (!known) return ZERO;
  const excess = sum(lines.map(({ net }) => net)).minus(roundMoney(known));
  const fractions = lines.filter(({ quantity }) => !positive(quantity, 'A quantidade').isInteger()).length;
  return excess.gt(decimal('0.01').times(Math.max(fractions - 1, 0))) ? excess : ZERO;
}
