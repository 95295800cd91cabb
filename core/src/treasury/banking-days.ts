import { addDays, type IsoDate, weekdayOf } from '../dates/calendar.ts';

const FIXED_HOLIDAYS = ['01-01', '04-21', '05-01', '09-07', '10-12', '11-02', '11-15', '12-25'];

/** Consciência Negra became a national holiday in this year. */
const NOVEMBER_20_SINCE = 2024;

/** Both days of Carnival, Good Friday and Corpus Christi. */
const DAYS_FROM_EASTER = [-48, -47, -2, 60];

const closedByYear = new Map<number, Set<IsoDate>>();

/** The Sunday after the Paschal full moon, whose 19-year cycle is this one from 1900 to 2199. */
function easterOf(year: number): IsoDate {
  const golden = year % 19;
  const days = (19 * golden + 24) % 30;
  const fullMoon = addDays(`${year}-03-21`, days < 28 ? days : days - 1);
  return addDays(fullMoon, 7 - (weekdayOf(fullMoon) % 7));
}

function bankHolidays(year: number): Set<IsoDate> {
  const fixed = year < NOVEMBER_20_SINCE ? FIXED_HOLIDAYS : [...FIXED_HOLIDAYS, '11-20'];
  return new Set([
    ...fixed.map((day) => `${year}-${day}`),
    ...DAYS_FROM_EASTER.map((days) => addDays(easterOf(year), days)),
  ]);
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
