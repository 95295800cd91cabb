import { Decimal } from 'decimal.js';
import { type Amount, decimal } from './decimal.ts';

/** Rounds to cents, half away from zero. */
export function roundMoney(amount: Amount): Decimal {
  return decimal(amount).toDecimalPlaces(2);
}

/** Drops fractions of a cent, for a price that must not pass a ceiling. */
export function floorMoney(amount: Amount): Decimal {
  return decimal(amount).toDecimalPlaces(2, Decimal.ROUND_DOWN);
}

export function roundUnitCost(cost: Amount): Decimal {
  return decimal(cost).toDecimalPlaces(6);
}

export function roundQuantity(quantity: Amount): Decimal {
  return decimal(quantity).toDecimalPlaces(4);
}
