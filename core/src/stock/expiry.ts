import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal, greater, lesser, ZERO } from '../money/decimal.ts';
import type { StockBatch } from './movement.ts';

/** How fast a store sells a product. */
export interface Pace {
  unitsSold: Amount;
  days: number;
}

/** For each batch, in order of expiry, the units that will still be there when it expires. The earliest is sold first. */
export function unitsAtRisk(batches: readonly StockBatch[], { unitsSold, days }: Pace, today: IsoDate): Decimal[] {
  let sold = ZERO;
  return batches.map(({ expiresOn, quantity }) => {
    if (expiresOn === null) return ZERO;
    const daysLeft = Math.max(daysBetween(today, expiresOn), 0);
    const demand = decimal(unitsSold).times(daysLeft).dividedBy(days).floor();
    const inTime = lesser(greater(demand.minus(sold), ZERO), decimal(quantity));
    sold = sold.plus(inTime);
    return decimal(quantity).minus(inTime);
  });
}
