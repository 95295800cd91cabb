import { addDays, addMonths, endOfMonth, type IsoDate, startOfMonth } from '../dates/calendar.ts';

/** A day is compared with the same weekday, 52 weeks before. */
export const sameDayLastYear = (day: IsoDate): IsoDate => addDays(day, -364);

/** The days of last year that a month up to `day` is compared with. A whole February is compared with a whole one. */
export function sameMonthLastYear(day: IsoDate): { first: IsoDate; last: IsoDate } {
  const then = addMonths(day, -12);
  return { first: startOfMonth(then), last: day === endOfMonth(day) ? endOfMonth(then) : then };
}
