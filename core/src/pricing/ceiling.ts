import { compareText } from '../compare-text.ts';
import { type Amount, type Decimal, decimal, nonNegative, positive } from '../money/decimal.ts';
import { floorMoney } from '../money/rounding.ts';
import { priceIfSet } from './prices.ts';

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

/**
 * A store's price: its own as it was set, or else the nearest that it inherits, which never passes the store's own
 * ceiling. `levels` runs from the store to the head office, with null where one has no price.
 */
export function priceInStore([own, ...above]: readonly (Amount | null | undefined)[], ceiling: Amount | null): Decimal {
  return own == null ? capPrice(above.find((price) => price != null) ?? '0', ceiling) : nonNegative(own, 'O preço');
}

export interface CeilingSource {
  /** Of a whole pack. */
  pmc: Amount | null;
  /** When the source gave it, as an ISO date or instant. */
  at: string;
}

/** The ceiling of one unit by the most recent source that gives one: the CMED list, an invoice or a typed value. */
export function currentCeiling(sources: readonly CeilingSource[], packFactor: Amount = '1'): Decimal | null {
  const known = sources.filter(({ pmc }) => priceIfSet(pmc)).sort((a, b) => compareText(a.at, b.at));
  return unitCeiling(known.at(-1)?.pmc ?? null, packFactor);
}

/** A price above the ceiling is refused, and one below cost is a warning. */
export function priceFaults(
  price: Amount,
  limits: { ceiling: Amount | null; cost: Amount | null },
): { aboveCeiling: boolean; belowCost: boolean } {
  return {
    aboveCeiling: priceIfSet(limits.ceiling)?.lt(decimal(price)) ?? false,
    belowCost: priceIfSet(limits.cost)?.gt(decimal(price)) ?? false,
  };
}
