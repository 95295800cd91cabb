import { type Amount, type Decimal, decimal, greater, lesser, ZERO } from '../money/decimal.ts';
import { takeBatches } from './batches.ts';
import type { StockBatch } from './movement.ts';

/** The batches that go when a quantity leaves: those that are named, then those that expire first. */
export function batchesLeaving(
  held: readonly StockBatch[],
  quantity: Amount,
  named: readonly StockBatch[] = [],
): StockBatch[] {
  const left = new Map(takeBatches(held, decimal(quantity), named).map((batch) => [batch.number, batch.quantity]));
  return held
    .map((batch) => ({
      ...batch,
      quantity: decimal(batch.quantity)
        .minus(left.get(batch.number) ?? 0)
        .toString(),
    }))
    .filter((batch) => batch.quantity !== '0');
}

/** Covers shortages of one product from other stores' excess. A store's `surplus` is negative when it is short. */
export function matchSurplus<Store extends { surplus: Amount }>(
  stores: readonly Store[],
): { from: Store; to: Store; quantity: Decimal }[] {
  const largestFirst = (sign: number) =>
    stores
      .map((store) => ({ store, units: decimal(store.surplus).times(sign) }))
      .filter(({ units }) => units.gt(0))
      .sort((a, b) => b.units.comparedTo(a.units));
  const givers = largestFirst(1);
  return largestFirst(-1).flatMap((taker) =>
    givers.flatMap((giver) => {
      const quantity = lesser(giver.units, taker.units);
      if (quantity.isZero()) return [];
      giver.units = giver.units.minus(quantity);
      taker.units = taker.units.minus(quantity);
      return { from: giver.store, to: taker.store, quantity };
    }),
  );
}

export interface ShelfPosition {
  stock: Amount;
  minimum: Amount;
  /** What the store is expected to sell in the days that a transfer should cover. */
  demand: Amount;
  /** Already on its way to the store. */
  coming: Amount;
}

/**
 * The whole units that a store can spare or, with a minus sign, that it lacks. It wants its demand and keeps twice that,
 * never less than its minimum stock, and it keeps a last unit of what it does not sell.
 */
export function shelfSurplus({ stock, minimum, demand, coming }: ShelfPosition): Decimal {
  const wanted = greater(decimal(minimum), decimal(demand).ceil());
  const kept = [decimal(minimum), decimal(demand).times(2).ceil(), decimal('1')].reduce(greater);
  if (kept.lt(stock)) return decimal(stock).minus(kept).floor();
  return lesser(greater(decimal(stock), ZERO).plus(coming).minus(wanted).floor(), ZERO);
}
