import { compareText } from '../compare-text.ts';
import { addDays, daysBetween, type IsoDate } from '../dates/calendar.ts';
import { type Amount, decimal, greater, lesser, nonNegative, ZERO } from '../money/decimal.ts';

/** A purchase of a continuous-use medicine, net of what was returned. */
export interface Supply {
  day: IsoDate;
  units: Amount;
  /** How long one unit lasts. */
  daysEach: number;
}

/** Ten years, which keeps a mistyped quantity inside the calendar. */
const LONGEST = decimal('3650');

/**
 * The first day with no medicine left, or null when none was bought. A purchase made early starts when the one before
 * it ends, and one made late starts on its own day.
 */
export function runsOutOn(supplies: readonly Supply[]): IsoDate | null {
  const inOrder = supplies.toSorted((first, second) => compareText(first.day, second.day));
  let left = ZERO;
  let last: IsoDate | null = null;
  for (const { day, units, daysEach } of inOrder) {
    const days = nonNegative(units, 'A quantidade').times(daysEach);
    if (days.isZero()) continue;
    left = greater(left.minus(daysBetween(last ?? day, day)), ZERO).plus(days);
    last = day;
  }
  return last && addDays(last, lesser(left, LONGEST).floor().toNumber());
}
