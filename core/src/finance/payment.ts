import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import { type Amount, type Decimal, greater, lesser, positive, ZERO } from '../money/decimal.ts';
import { priceIfSet } from '../pricing/prices.ts';

export interface Bill {
  amount: Amount;
  /** What settles it up to its due date, if the payee offers that. */
  earlyAmount?: Amount | null;
  dueDate: IsoDate;
}

/** What settles a bill on a day: the early amount while it is on time, else the full one. */
export function amountDue({ amount, earlyAmount, dueDate }: Bill, paidOn: IsoDate): Decimal {
  const full = positive(amount, 'O valor');
  return daysBetween(paidOn, dueDate) >= 0 ? lesser(full, priceIfSet(earlyAmount) ?? full) : full;
}

/** `paid + discount + shortfall − interest` is always the bill's amount. */
export interface Settlement {
  /** Earned by paying early. */
  discount: Decimal;
  /** Still owed. The user turns it into a new bill, or into a further discount. */
  shortfall: Decimal;
  /** Paid beyond the full amount. */
  interest: Decimal;
}

export function settleBill(bill: Bill, payment: { paidOn: IsoDate; amount: Amount }): Settlement {
  const paid = positive(payment.amount, 'O valor pago');
  const due = amountDue(bill, payment.paidOn);
  return {
    discount: greater(greater(paid, due).negated().plus(bill.amount), ZERO),
    shortfall: greater(due.minus(paid), ZERO),
    interest: greater(paid.minus(bill.amount), ZERO),
  };
}
