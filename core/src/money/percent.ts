import { type Amount, type Decimal, decimal } from './decimal.ts';
import { roundMoney } from './rounding.ts';

/** `amount` raised by `percent` (lowered, if negative), in cents. */
export function addPercent(amount: Amount, percent: Amount): Decimal {
  return roundMoney(decimal(amount).times(decimal(percent).plus(100)).dividedBy(100));
}

/** `part` as a percentage of `whole`. There is none on a zero base. */
export function percentOf(part: Amount, whole: Amount, places = 2): Decimal | null {
  return decimal(whole).isZero() ? null : decimal(part).times(100).dividedBy(whole).toDecimalPlaces(places);
}
