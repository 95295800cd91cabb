import { type Amount, type Decimal, decimal } from '../money/decimal.ts';

/** `uncosted` is the part of the revenue with no known cost. It stays out, and with nothing else the profit is unknown. */
export function knownProfit({
  revenue,
  cost,
  uncosted,
}: Record<'revenue' | 'cost' | 'uncosted', Amount>): Decimal | null {
  const costed = decimal(revenue).minus(uncosted);
  return costed.isZero() && decimal(cost).isZero() && !decimal(uncosted).isZero() ? null : costed.minus(cost);
}
