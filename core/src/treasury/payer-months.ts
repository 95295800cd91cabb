import { addDays, addMonths, endOfMonth, type IsoDate } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal, greater, ZERO } from '../money/decimal.ts';

export interface PayerTerms {
  /** Days from the end of the month. With none, it pays by the last day of the next month. */
  paymentDays: number | null;
  /** Days from the payment in which a difference may be contested. Null when they are not known. */
  contestDays: number | null;
}

export interface PayerMonth {
  /** Any day of it. */
  month: IsoDate;
  expected: Amount;
  received: Amount;
  /** The day of its first payment. */
  paidOn: IsoDate | null;
}

export interface PayerStanding {
  dueOn: IsoDate;
  /** Nothing was paid yet. */
  awaited: Decimal;
  /** What a payment left out. */
  refused: Decimal;
  contestBy: IsoDate | null;
}

/** Where a programme, such as Farmácia Popular, stands with one store's month. */
export function payerStanding({ month, expected, received, paidOn }: PayerMonth, terms: PayerTerms): PayerStanding {
  const { paymentDays, contestDays } = terms;
  const dueOn = paymentDays === null ? endOfMonth(addMonths(month, 1)) : addDays(endOfMonth(month), paymentDays);
  const open = decimal(expected).minus(decimal(received));
  if (!paidOn) return { dueOn, awaited: open, refused: ZERO, contestBy: null };
  const contestBy = open.gt(0) && contestDays !== null ? addDays(paidOn, contestDays) : null;
  return { dueOn, awaited: ZERO, refused: greater(open, ZERO), contestBy };
}
