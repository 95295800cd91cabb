import { addDays, daysBetween, type IsoDate, weekdayOf } from '../dates/calendar.ts';
import { firstDayOf, lastDayOf, type YearMonth } from '../dates/months.ts';
import { type Amount, type Decimal, decimal, greater } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';

const EVERY_WEEKDAY = [0, 1, 2, 3, 4, 5, 6];

/** With fewer days of sales than this, a closed weekday cannot be told from a holiday. */
const TWO_WEEKS = 14;

/** How many of the days from `first` to `last` fall on these weekdays. */
export function countOpenDays(first: IsoDate, last: IsoDate, weekdays: readonly number[]): number {
  const days = Array.from({ length: Math.max(0, daysBetween(first, last) + 1) }, (_, ahead) => addDays(first, ahead));
  return days.filter((day) => weekdays.includes(weekdayOf(day))).length;
}

/** The weekdays on which a store sold at least every other week. While that cannot be told, all of them. */
export function openWeekdays(soldOn: readonly IsoDate[]): number[] {
  const days = [...new Set(soldOn)].sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || daysBetween(first, last) + 1 < TWO_WEEKS) return EVERY_WEEKDAY;
  const open = EVERY_WEEKDAY.filter(
    (weekday) => 2 * days.filter((day) => weekdayOf(day) === weekday).length >= countOpenDays(first, last, [weekday]),
  );
  return open.length > 0 ? open : EVERY_WEEKDAY;
}

export interface GoalPace {
  /** An open day's share of the goal. */
  daily: Decimal;
  /** The share of the open days that are over. */
  due: Decimal;
  missing: Decimal;
  /** The open days to come, today among them. */
  daysLeft: number;
  /** What each of those must sell, rounded up. Null when there is none. */
  needed: Decimal | null;
}

/** Spreads a month's goal evenly over its open days. `sold` is what the days before `today` sold. */
export function goalPace(
  goal: Amount,
  sold: Amount,
  { month, today, weekdays }: { month: YearMonth; today: IsoDate; weekdays: readonly number[] },
): GoalPace {
  const [first, last] = [firstDayOf(month), lastDayOf(month)];
  const open = countOpenDays(first, last, weekdays);
  const daysLeft = countOpenDays(today > first ? today : first, last, weekdays);
  const missing = greater(decimal(goal).minus(decimal(sold)), decimal('0'));
  const shareOf = (days: number): Decimal => roundMoney(decimal(goal).times(days).dividedBy(open));
  return {
    daily: shareOf(1),
    due: shareOf(open - daysLeft),
    missing,
    daysLeft,
    needed: daysLeft > 0 ? missing.times(100).dividedBy(daysLeft).ceil().dividedBy(100) : null,
  };
}

/** How much of a goal was reached, in per cent. It is rounded down, so that 100 is never shown for a goal just missed. */
export function goalReached(sold: Amount, goal: Amount): Decimal | null {
  return decimal(goal).gt(0) ? decimal(sold).times(10_000).dividedBy(decimal(goal)).floor().dividedBy(100) : null;
}

export interface CommissionTier {
  /** The share of the goal that earns it, in per cent. */
  from: Amount;
  percent: Amount;
}

/** The highest tier that a seller reached pays its percentage of all that they sold. Below the first there is none. */
export function tierBonus(
  sold: Amount,
  goal: Amount,
  tiers: readonly CommissionTier[],
): { percent: Decimal; bonus: Decimal } {
  const share = goalReached(sold, goal);
  const reached = tiers
    .filter(({ from }) => share?.gte(decimal(from)))
    .sort((a, b) => decimal(a.from).comparedTo(decimal(b.from)));
  const percent = decimal(reached.at(-1)?.percent ?? '0');
  return { percent, bonus: roundMoney(percent.isZero() ? '0' : decimal(sold).times(percent).dividedBy(100)) };
}
