import { addDays, addMonths, type IsoDate } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal, positive } from '../money/decimal.ts';
import { floorMoney, roundMoney } from '../money/rounding.ts';
import { RuleError, wholeNumber } from '../rule-error.ts';

const MAX_PARTS = 1200;

/** Splits an amount so that the parts add up to it exactly. Odd cents go on the first. */
export function splitAmount(amount: Amount, count: number): Decimal[] {
  const part = floorMoney(decimal(amount).dividedBy(wholeNumber(count, 'O número de parcelas', 1, MAX_PARTS)));
  return [decimal(amount).minus(part.times(count - 1)), ...Array.from({ length: count - 1 }, () => part)];
}

export interface ScheduledBill {
  dueDate: IsoDate;
  amount: Decimal;
}

export interface Schedule {
  firstDueDate: IsoDate;
  /** All the bills, the first included. */
  count: number;
  /** The same day of each month, in place of steps of 30 days. */
  monthly?: boolean;
}

function schedule(amounts: Decimal[], { firstDueDate, monthly }: Schedule): ScheduledBill[] {
  return amounts.map((amount, index) => ({
    dueDate: monthly ? addMonths(firstDueDate, index) : addDays(firstDueDate, 30 * index),
    amount,
  }));
}

/** The same amount, again and again. */
export function repeatBill(amount: Amount, plan: Schedule): ScheduledBill[] {
  const value = roundMoney(positive(amount, 'O valor'));
  return schedule(
    Array.from({ length: wholeNumber(plan.count, 'O número de parcelas', 1, MAX_PARTS) }, () => value),
    plan,
  );
}

/** One amount, in instalments of at least a cent. */
export function splitBill(amount: Amount, plan: Schedule): ScheduledBill[] {
  const parts = splitAmount(roundMoney(positive(amount, 'O valor')), plan.count);
  if (parts.at(-1)!.isZero())
    throw new RuleError('too-many-parts', `O valor é pequeno demais para ${plan.count} parcelas.`);
  return schedule(parts, plan);
}
