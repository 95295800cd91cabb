import { type Amount, type Decimal, nonNegative, positive } from '../money/decimal.ts';
import { floorMoney } from '../money/rounding.ts';

/** The legal ceiling of one selling unit, rounded down. A PMC of zero, or none, is no known ceiling. */
export function unitCeiling(pmc: Amount | null, packFactor: Amount = '1'): Decimal | null {
  const ceiling = floorMoney(nonNegative(pmc ?? '0', 'O PMC').dividedBy(positive(packFactor, 'O fator da embalagem')));
  return ceiling.isZero() ? null : ceiling;
}

/** The price, or the ceiling when the price passes it. */
export function capPrice(price: Amount, ceiling: Amount | null): Decimal {
  const value = nonNegative(price, 'O preço');
  const limit = unitCeiling(ceiling);
  return limit?.lt(value) ? limit : value;
}
