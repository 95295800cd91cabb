import { type Amount, type Decimal, decimal, sum } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';
import { wholeNumber } from '../rule-error.ts';

export interface RankedWeekday {
  /** 0 is Sunday. */
  weekday: number;
  revenue: Decimal;
  /** Null when the week sold nothing. */
  share: Decimal | null;
}

/** All seven days of the week, the best first. A weekday may be given any number of times. */
export function weeklyRanking(days: readonly { weekday: number; revenue: Amount }[]): RankedWeekday[] {
  const whole = sum(days.map(({ revenue }) => revenue));
  return Array.from({ length: 7 }, (_, weekday) => {
    const revenue = sum(
      days.filter((day) => wholeNumber(day.weekday, 'O dia da semana', 0, 6) === weekday).map((day) => day.revenue),
    );
    return { weekday, revenue, share: percentOf(revenue, whole) };
  }).sort((a, b) => b.revenue.comparedTo(a.revenue));
}

/** How busy an hour is by its share of the day: none, up to 5%, up to 10%, or more. */
export function hourBand(hourRevenue: Amount, dayRevenue: Amount): 'idle' | 'calm' | 'busy' | 'peak' {
  const [hour, day] = [decimal(hourRevenue), decimal(dayRevenue)];
  if (hour.lte(0)) return 'idle';
  if (hour.times(20).lte(day)) return 'calm';
  return hour.times(10).lte(day) ? 'busy' : 'peak';
}
