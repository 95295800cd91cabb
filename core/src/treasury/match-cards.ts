import { addDays, type IsoDate } from '../dates/calendar.ts';
import { groupBy } from '../group-by.ts';
import type { CardMethod } from './card-terms.ts';

/** A payment as one side tells it: the till or the acquirer. */
export interface CardTrace {
  day: IsoDate;
  /** Minutes from midnight. */
  minute: number | null;
  /** Null when an acquirer's sheet does not say which kind of card it was. */
  method: CardMethod | null;
  /** Its authorisation, and any other number that it goes by. */
  codes: readonly string[];
  cents: number;
  /** By how many cents `cents` may be off, when it was worked out from only some instalments. */
  slack: number;
}

const DAY = 24 * 60;

/** How far from midnight the terminal and the till may fall on different days. */
const AROUND_MIDNIGHT = 120;

/** Pairs that are close in time are made first, so that a stray row does not take another's sale. */
const WIDENING_MINUTES = [2, 10, 60, 240, DAY];

const isEarly = ({ minute }: CardTrace): boolean => minute !== null && minute < AROUND_MIDNIGHT;
const isLate = ({ minute }: CardTrace): boolean => minute !== null && minute >= DAY - AROUND_MIDNIGHT;
const isCard = ({ method }: CardTrace): boolean => method !== 'pix' && method !== 'bancario';

/** Zero when either has no time. Those of different days are a day apart at most. */
function minutesApart(ours: CardTrace, theirs: CardTrace): number {
  if (ours.minute === null || theirs.minute === null) return 0;
  return Math.abs(ours.minute - theirs.minute + DAY * ours.day.localeCompare(theirs.day));
}

type Fits = (ours: CardTrace, theirs: CardTrace) => boolean;

const shareCode: Fits = (ours, theirs) => ours.codes.some((code) => theirs.codes.includes(code));
const sameMethod: Fits = (ours, theirs) => ours.method === theirs.method;
const bothCards: Fits = (ours, theirs) => isCard(ours) && isCard(theirs);

/**
 * Pairs one store's payments with its acquirer's sales of the same amount: on each day by authorisation, then by the
 * nearest time. What is left is tried across midnight, so a day's pairs depend only on the days beside it.
 */
export function matchCardSales<Ours extends CardTrace, Theirs extends CardTrace>(
  payments: readonly Ours[],
  sales: readonly Theirs[],
): Map<Theirs, Ours> {
  const pairs = new Map<Theirs, Ours>();
  const taken = new Set<Ours>();

  function pair(ours: readonly Ours[], theirs: readonly Theirs[], fits: Fits, limits: readonly number[]): void {
    let left = theirs.filter((sale) => !pairs.has(sale));
    const free = groupBy(left.length > 0 ? ours.filter((payment) => !taken.has(payment)) : [], ({ cents }) => cents);
    for (const limit of limits) {
      left = left.filter((sale) => {
        let [nearest, distance]: [Ours | undefined, number] = [undefined, limit + 1];
        for (let cents = sale.cents - sale.slack; cents <= sale.cents + sale.slack; cents += 1)
          for (const payment of free.get(cents) ?? [])
            if (!taken.has(payment) && fits(payment, sale) && minutesApart(payment, sale) < distance)
              [nearest, distance] = [payment, minutesApart(payment, sale)];
        if (nearest) taken.add(pairs.set(sale, nearest).get(sale)!);
        return !nearest;
      });
    }
  }

  const [oursOn, theirsOn] = [groupBy(payments, ({ day }) => day), groupBy(sales, ({ day }) => day)];
  for (const [day, theirs] of theirsOn) {
    const ours = oursOn.get(day) ?? [];
    pair(ours, theirs, shareCode, [DAY]);
    pair(ours, theirs, sameMethod, WIDENING_MINUTES);
    pair(ours, theirs, bothCards, WIDENING_MINUTES);
  }
  const alike: Fits = (ours, theirs) => sameMethod(ours, theirs) || bothCards(ours, theirs);
  for (const [day, theirs] of theirsOn) {
    const [before = [], after = []] = [-1, 1].map((step) => oursOn.get(addDays(day, step)));
    // A delivery may be charged on the day after its receipt.
    const [notEarly, notLate] = [before.filter((each) => !isEarly(each)), theirs.filter((each) => !isLate(each))];
    pair(notEarly, notLate, shareCode, [2 * DAY]);
    pair(before.filter(isLate), theirs.filter(isEarly), alike, [AROUND_MIDNIGHT]);
    pair(after.filter(isEarly), theirs.filter(isLate), alike, [AROUND_MIDNIGHT]);
  }
  return pairs;
}
