import { type Amount, type Decimal, decimal, greater, lesser, sum, ZERO } from '../money/decimal.ts';
import { addBatches, fitBatches, subtractBatches, takeBatches } from './batches.ts';
import type { StockBatch } from './movement.ts';

/** Goods that arrive with this many days to their expiry, or fewer, are pointed out. */
export const NEAR_EXPIRY_DAYS = 180;

/** A document's line of one product, in selling units. */
export interface ExpectedLine {
  line: number;
  units: Amount;
  /** What is owed for the whole line. */
  debt: Amount;
  batches: readonly StockBatch[];
}

/** Units of that product that were found together. */
export interface FoundGoods {
  units: Amount;
  damaged: boolean;
  batch: string | null;
  expiresOn: string | null;
}

export interface Arrival {
  units: Decimal;
  batches: readonly StockBatch[];
}

export interface DeliveryComparison {
  expected: Decimal;
  sound: Decimal;
  damaged: Decimal;
  /** What did not come at all. */
  short: Decimal;
  /** The sound units of each line. */
  lines: (Arrival & { line: number })[];
  /** The sound units that no line has room for. */
  extra: Arrival;
}

/** The batches of `units`: those that were seen, and for the units whose batch no one saw, the document's others. */
export function batchesArrived(
  seen: readonly StockBatch[],
  stated: readonly StockBatch[],
  units: Decimal,
): readonly StockBatch[] {
  const known = addBatches([], stated);
  const dated = seen.map((batch) => ({
    ...batch,
    expiresOn: batch.expiresOn ?? known.find(({ number }) => number === batch.number)?.expiresOn ?? null,
  }));
  const seenUnits = sum(seen.map(({ quantity }) => quantity));
  const seenOfKnown = sum(
    known.map(({ number, quantity }) =>
      lesser(decimal(quantity), sum(seen.filter((batch) => batch.number === number).map((batch) => batch.quantity))),
    ),
  );
  const others = fitBatches(takeBatches(known, seenOfKnown, seen), greater(units.minus(seenUnits), ZERO));
  return fitBatches(addBatches([], [...dated, ...others]), units);
}

/**
 * Sets what was found of one product against its lines. The dearest line is filled first, so that a missing unit is the
 * bonus before it is a paid one, and a supplier is never charged more than it surely owes.
 */
export function compareDelivery(lines: readonly ExpectedLine[], found: readonly FoundGoods[]): DeliveryComparison {
  const intact = found.filter(({ damaged }) => !damaged);
  const [expected, sound, all] = [lines, intact, found].map((some) => sum(some.map(({ units }) => units))) as [
    Decimal,
    Decimal,
    Decimal,
  ];
  const seen = intact.flatMap(({ batch, expiresOn, units }) =>
    batch ? { number: batch, expiresOn, quantity: units.toString() } : [],
  );
  const stated = lines.flatMap(({ batches }) => batches);
  let left: Arrival = { units: sound, batches: batchesArrived(seen, stated, sound) };

  const priceOf = ({ debt, units }: ExpectedLine): Decimal => decimal(debt).dividedBy(units);
  const filled = lines
    .toSorted((a, b) => priceOf(b).comparedTo(priceOf(a)) || a.line - b.line)
    .map(({ line, units: wanted, batches }) => {
      const before = left;
      const units = lesser(before.units, decimal(wanted));
      left = { units: before.units.minus(units), batches: takeBatches(before.batches, units, batches) };
      return { line, units, batches: subtractBatches(before.batches, left.batches) };
    });
  const short = greater(expected.minus(all), ZERO);
  return { expected, sound, damaged: all.minus(sound), short, lines: filled, extra: left };
}
