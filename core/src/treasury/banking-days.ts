import { getHolidays } from '@brazilian-utils/brazilian-utils/get-holidays';
import { addDays, type IsoDate, weekdayOf } from '../dates/calendar.ts';

const closedByYear = new Map<number, Set<IsoDate>>();

/** The national holidays, Corpus Christi and both days of Carnival. The library lists only Carnival's Tuesday. */
function bankHolidays(year: number): Set<IsoDate> {
  const days = getHolidays(year).flatMap(({ date, name }) => {
    const day = addDays(`${year}-${String(date.getMonth() + 1).padStart(2, '0')}-01`, date.getDate() - 1);
    return name.startsWith('Carnaval') ? [addDays(day, -1), day] : [day];
  });
  return new Set(days);
}

function isBankingDay(day: IsoDate): boolean {
  const year = Number(day.slice(0, 4));
  if (!closedByYear.has(year)) closedByYear.set(year, bankHolidays(year));
  return weekdayOf(day) % 6 !== 0 && !closedByYear.get(year)!.has(day);
}

/** That day if banks open on it, or else the first after it on which they do. */
export function nextBankingDay(day: IsoDate): IsoDate {
  return isBankingDay(day) ? day : nextBankingDay(addDays(day, 1));
}
