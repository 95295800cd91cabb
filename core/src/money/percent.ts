import { RuleError } from '../rule-error.ts';
import { type Amount, type Decimal, decimal, nonNegative } from './decimal.ts';
import { roundMoney } from './rounding.ts';

/** `amount` raised by `percent` (lowered, if negative), in cents. */
export function addPercent(amount: Amount, percent: Amount): Decimal {
  return roundMoney(decimal(amount).times(decimal(percent).plus(100)).dividedBy(100));
}

/** `part` as a percentage of `whole`. There is none on a zero base. */
export function percentOf(part: Amount, whole: Amount, places = 2): Decimal | null {
  return decimal(whole).isZero() ? null : decimal(part).times(100).dividedBy(whole).toDecimalPlaces(places);
}

/** `amount` less a discount of 0 to 100 per cent. It is not rounded, so that a line can be rounded once. */
export function lessDiscount(amount: Amount, percent: Amount): Decimal {
  const discount = nonNegative(percent, 'O desconto');
  if (discount.gt(100)) throw new RuleError('discount-too-high', 'O desconto não pode passar de 100%.');
  return nonNegative(amount, 'O preço').times(discount.negated().plus(100)).dividedBy(100);
}
