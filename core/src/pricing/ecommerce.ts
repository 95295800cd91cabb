import { type Amount, type Decimal, decimal, greater, nonNegative, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { capPrice } from './ceiling.ts';

/** What the online shop adds to a price. Either part may be negative. */
export interface Addition {
  percent: Amount;
  amount: Amount;
}

export interface EcommerceRule {
  category?: Addition | null;
  /** It replaces the category's. */
  product?: Addition | null;
  ceiling?: Amount | null;
  capAtCeiling?: boolean;
}

/** The price online, and whether it is left over the ceiling. A price of zero is no price, and stays zero. */
export function ecommercePrice(
  base: Amount,
  { category, product, ceiling = null, capAtCeiling = false }: EcommerceRule,
): { price: Decimal; aboveCeiling: boolean } {
  const start = nonNegative(base, 'O preço');
  const { percent, amount } = product ?? category ?? { percent: ZERO, amount: ZERO };
  const raised = start.isZero()
    ? ZERO
    : greater(roundMoney(start.plus(start.times(decimal(percent)).dividedBy(100)).plus(decimal(amount))), ZERO);
  const capped = capPrice(raised, ceiling);
  return capAtCeiling ? { price: capped, aboveCeiling: false } : { price: raised, aboveCeiling: capped.lt(raised) };
}
