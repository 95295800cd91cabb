import { compareText } from '../compare-text.ts';
import { type Decimal, decimal, lesser, sum } from '../money/decimal.ts';
import type { StockBatch } from './movement.ts';

const NEVER = '9999';

function byExpiry(first: StockBatch, second: StockBatch): number {
  return compareText(first.expiresOn ?? NEVER, second.expiresOn ?? NEVER) || compareText(first.number, second.number);
}

/** Adds batches to those held, merging by number. The result is in order of expiry. */
export function addBatches(held: readonly StockBatch[], added: readonly StockBatch[]): readonly StockBatch[] {
  if (added.length === 0) return held;
  const merged = new Map<string, StockBatch>();
  for (const { number, expiresOn, quantity } of [...held, ...added]) {
    const known = merged.get(number);
    const total = decimal(quantity).plus(known?.quantity ?? 0);
    merged.set(number, { number, expiresOn: known?.expiresOn ?? expiresOn, quantity: total.toString() });
  }
  return [...merged.values()].filter(({ quantity }) => quantity !== '0').sort(byExpiry);
}

/**
 * What one list of batches has more than another, or with a minus sign less, in order of expiry. It gives what a movement
 * changed, from the batches after and before it, and the batches before some movements, from the last ones and the changes.
 */
export function subtractBatches(from: readonly StockBatch[], taken: readonly StockBatch[]): StockBatch[] {
  if (from === taken) return [];
  // A movement leaves the batches that it does not touch as the very same objects.
  const [inFrom, inTaken] = [new Set(from), new Set(taken)];
  const net = new Map<string, StockBatch>();
  function count({ number, expiresOn, quantity }: StockBatch, sign: 1 | -1): void {
    const key = `${expiresOn}/${number}`;
    const total = decimal(quantity)
      .times(sign)
      .plus(net.get(key)?.quantity ?? 0);
    net.set(key, { number, expiresOn, quantity: total.toString() });
  }
  for (const batch of from) if (!inTaken.has(batch)) count(batch, 1);
  for (const batch of taken) if (!inFrom.has(batch)) count(batch, -1);
  return [...net.values()].filter(({ quantity }) => quantity !== '0').sort(byExpiry);
}

/** Takes a quantity out: from the batches that are named, then from those that expire first. */
export function takeBatches(
  held: readonly StockBatch[],
  quantity: Decimal,
  named: readonly StockBatch[] = [],
): readonly StockBatch[] {
  if (held.length === 0) return held;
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
  if (held.length === 0) return held;
  const excess = sum(held.map(({ quantity }) => quantity)).minus(stock);
  return excess.gt(0) ? takeBatches(held, excess) : held;
}
