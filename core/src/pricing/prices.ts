import { type Amount, type Decimal, nonNegative } from '../money/decimal.ts';

/** A product's prices in one store. Zero, null and absent all mean that it has no such price. */
export interface Prices {
  sale: Amount;
  /** The last purchase value. */
  purchase?: Amount | null;
  promotion?: Amount | null;
  credit?: Amount | null;
  loyalty?: Amount | null;
}

export function priceIfSet(price: Amount | null | undefined): Decimal | null {
  const value = nonNegative(price ?? '0', 'O preço');
  return value.isZero() ? null : value;
}
