import { addDays, addMonths, endOfMonth, type IsoDate, startOfMonth } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal, greater, nonNegative, ZERO } from '../money/decimal.ts';
import { wholeNumber } from '../rule-error.ts';

export interface CreditAccount {
  limit: Amount;
  openDebt: Amount;
  /** False for a client who is blocked, inactive or not allowed to buy on credit. */
  allowed: boolean;
}

/** What a client may still buy on credit. A limit of zero means no credit, not an unlimited one. */
export function availableCredit({ limit, openDebt, allowed }: CreditAccount): Decimal {
  const ceiling = nonNegative(limit, 'O limite');
  return allowed && ceiling.gt(0) ? greater(ceiling.minus(decimal(openDebt)), ZERO) : ZERO;
}

/** A month that is too short for the day ends on its last. */
function dayInMonthOf(date: IsoDate, day: number): IsoDate {
  return addDays(startOfMonth(date), Math.min(day, Number(endOfMonth(date).slice(8))) - 1);
}

/** A debt falls due on the client's next payment day after the sale; with none (zero), after their term in days. */
export function debtDueDate(
  soldOn: IsoDate,
  { paymentDay, termDays }: { paymentDay: number; termDays: number },
): IsoDate {
  if (wholeNumber(paymentDay, 'O dia de pagamento', 0, 31) === 0)
    return addDays(soldOn, wholeNumber(termDays, 'O prazo', 0, 365));
  const thisMonth = dayInMonthOf(soldOn, paymentDay);
  return thisMonth > soldOn ? thisMonth : dayInMonthOf(addMonths(soldOn, 1), paymentDay);
}

/** An agreement's latest closing day, up to and including `today`. With none (zero), it is today. */
export function lastClosingDate(today: IsoDate, closingDay: number): IsoDate {
  if (wholeNumber(closingDay, 'O dia de fechamento', 0, 31) === 0) return today;
  const thisMonth = dayInMonthOf(today, closingDay);
  return thisMonth <= today ? thisMonth : dayInMonthOf(addMonths(today, -1), closingDay);
}
