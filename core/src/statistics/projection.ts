import { addDays, daysBetween, endOfMonth, type IsoDate, weekdayOf } from '../dates/calendar.ts';
import type { LocalTime } from '../dates/time-zone.ts';
import { type Amount, type Decimal, decimal, ONE, sum, ZERO } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';
import { roundMoney } from '../money/rounding.ts';
import { RuleError, wholeNumber } from '../rule-error.ts';

/** What a store sold in one hour of one day. */
export interface HourlySales {
  date: IsoDate;
  hour: number;
  revenue: Amount;
}

export interface ProjectionInput {
  period: 'day' | 'month' | 'year';
  now: LocalTime;
  /** The period's revenue up to now. */
  soFar: Amount;
  /** Some weeks up to yesterday. From their first day on, an hour that is missing sold nothing. */
  recent: readonly HourlySales[];
  /** The revenue of each of last year's months, January first. Null or zero where the store did not trade. */
  lastYear?: readonly (Amount | null)[];
}

/** How much a figure changed, as a percentage. There is none on a zero base. */
export function variation(current: Amount, previous: Amount): Decimal | null {
  return percentOf(decimal(current).minus(decimal(previous)), decimal(previous).abs());
}

function daysFrom(first: IsoDate, last: IsoDate): IsoDate[] {
  return Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index));
}

/** The average that each weekday sells, counting each hour by `weightOf`. A weekday not yet seen is like the others. */
function weekdayAverages(
  sales: readonly HourlySales[],
  days: readonly IsoDate[],
  weightOf: (hour: number) => Decimal,
): Decimal[] {
  const average = (isCounted: (date: IsoDate) => boolean): Decimal | null => {
    const count = days.filter(isCounted).length;
    const revenue = sum(
      sales
        .filter(({ date }) => isCounted(date))
        .map(({ hour, revenue }) => weightOf(wholeNumber(hour, 'A hora', 0, 23)).times(decimal(revenue))),
    );
    return count > 0 ? revenue.dividedBy(count) : null;
  };
  return Array.from(
    { length: 7 },
    (_, weekday) => average((date) => weekdayOf(date) === weekday) ?? average(() => true) ?? ZERO,
  );
}

/** How a day compares with the recent ones, by what their months sold per day last year. */
function seasonality(
  lastYear: ProjectionInput['lastYear'],
  recentDays: readonly IsoDate[],
): (date: IsoDate) => Decimal {
  const perDay = (date: IsoDate): Decimal =>
    decimal(lastYear?.[Number(date.slice(5, 7)) - 1] ?? ZERO).dividedBy(endOfMonth(date).slice(8));
  const known = recentDays.map(perDay).filter((rate) => rate.gt(0));
  return (date) =>
    known.length > 0 && perDay(date).gt(0) ? perDay(date).times(known.length).dividedBy(sum(known)) : ONE;
}

function secondOfDay(time: string): number {
  const [, hours, minutes, seconds = 0] = /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?$/.exec(time) ?? [];
  if (hours === undefined) throw new RuleError('invalid-time', `Horário inválido: ${time}.`);
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** Sales so far, plus the rest of the period as recent weekdays and hours suggest. A year also follows last year's shape. */
export function projectSales({ period, now, soFar, recent, lastYear }: ProjectionInput): Decimal {
  const sales = recent.filter(({ date }) => date < now.date);
  const days = daysFrom(
    sales.reduce((first, { date }) => (date < first ? date : first), now.date),
    addDays(now.date, -1),
  );
  const second = secondOfDay(now.time);
  const partLeft = (hour: number): Decimal =>
    decimal(String((hour + 1) * 3600 - second))
      .dividedBy(3600)
      .clampedTo(0, 1);
  const restOfToday = weekdayAverages(sales, days, partLeft)[weekdayOf(now.date)]!;

  const lastDay = { day: now.date, month: endOfMonth(now.date), year: `${now.date.slice(0, 4)}-12-31` }[period];
  const wholeDay = weekdayAverages(sales, days, () => ONE);
  const factorOf = seasonality(period === 'year' ? lastYear : undefined, days);
  const daysLeft = daysFrom(addDays(now.date, 1), lastDay).map((date) =>
    wholeDay[weekdayOf(date)]!.times(factorOf(date)),
  );
  return roundMoney(sum([soFar, restOfToday, ...daysLeft]));
}
