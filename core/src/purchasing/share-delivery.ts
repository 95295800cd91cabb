import { type Amount, type Decimal, decimal } from '../money/decimal.ts';

/** What each open order, the oldest first, gets of a delivery. The last one takes any excess. */
export function shareDelivery(delivered: Amount, pending: readonly Amount[]): Decimal[] {
  let left = decimal(delivered);
  return pending.map((wanted, index) => {
    const taken = index === pending.length - 1 || left.lt(wanted) ? left : decimal(wanted);
    left = left.minus(taken);
    return taken;
  });
}
