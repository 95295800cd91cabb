import { addMonths, endOfMonth, type IsoDate } from './calendar.ts';

/** As `2026-03`. */
export type YearMonth = string;

export const monthOf = (day: IsoDate): YearMonth => day.slice(0, 7);

export const firstDayOf = (month: YearMonth): IsoDate => `${month}-01`;

export const lastDayOf = (month: YearMonth): IsoDate => endOfMonth(firstDayOf(month));

export const shiftMonth = (month: YearMonth, by: number): YearMonth => monthOf(addMonths(firstDayOf(month), by));

/** With both ends. */
export function monthsBetween(first: YearMonth, last: YearMonth): YearMonth[] {
  const months = [];
  for (let month = first; month <= last; month = shiftMonth(month, 1)) months.push(month);
  return months;
}

/** As `03/2026`. */
export const formatMonth = (month: YearMonth): string => `${month.slice(5, 7)}/${month.slice(0, 4)}`;
