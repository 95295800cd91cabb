import { compareText } from '../compare-text.ts';
import { type Decimal, decimal, lesser, sum } from '../money/decimal.ts';
import type { StockBatch } from './movement.ts';

const NEVER = '9999';

/** Adds batches to those held, merging by number. The result is in order of expiry. */
export function addBatches(held: readonly StockBatch[], added: readonly StockBatch[]): readonly StockBatch[] {
  if (added.length === 0) return held;
  const merged = new Map<string, StockBatch>();
  for (const { number, expiresOn, quantity } of [...held, ...added]) {
    const known = merged.get(number);
    const total = decimal(quantity).plus(known?.quantity ?? 0);
    merged.set(number, { number, expiresOn: known?.expiresOn ?? expiresOn, quantity: total.toString() });
  }
  return [...merged.values()]
    .filter(({ quantity }) => quantity !== '0')
    .sort((a, b) => compareText(a.expiresOn ?? NEVER, b.expiresOn ?? NEVER) || compareText(a.number, b.number));
}

/** Takes a quantity out: from the batches that are named, then from those that expire first. */
export function takeBatches(
  held: readonly StockBatch[],
  quantity: Decimal,
  named: readonly StockBatch[] = [],
): readonly StockBatch[] {
  let missing = quantity;
  const take = (batch: StockBatch, wanted: Decimal): StockBatch => {
    const taken = lesser(lesser(wanted, missing), decimal(batch.quantity));
    missing = missing.minus(taken);
    return { ...batch, quantity: decimal(batch.quantity).minus(taken).toString() };
  };
  const namedOf = ({ number }: StockBatch): Decimal =>
    sum(named.filter((batch) => batch.number === number).map((batch) => batch.quantity));

  return (named.length > 0 ? held.map((batch) => take(batch, namedOf(batch))) : held)
    .map((batch) => (missing.isZero() ? batch : take(batch, missing)))
    .filter((batch) => batch.quantity !== '0');
}

/** Trims batches that add up to more than the stock that there is. */
export function fitBatches(held: readonly StockBatch[], stock: Decimal): readonly StockBatch[] {
  const excess = sum(held.map(({ quantity }) => quantity)).minus(stock);
  return excess.gt(0) ? takeBatches(held, excess) : held;
}
