import { type CalendarDate, endOfMonth as lastOfMonth, parseDate as parseIso } from '@internationalized/date';
import { RuleError, wholeNumber } from '../rule-error.ts';

/** A calendar day as `YYYY-MM-DD`. It has no zone, and sorts as text. */
export type IsoDate = string;

const DAY_MS = 86_400_000;

function toIsoDate(time: number): IsoDate {
  return new Date(time).toISOString().slice(0, 10);
}

export function isValidDate(text: string): boolean {
  const time = Date.parse(text);
  return /^[12]/.test(text) && !Number.isNaN(time) && toIsoDate(time) === text;
}

/** Midnight UTC of a day, in milliseconds. */
export function dateToTime(date: IsoDate): number {
  if (!isValidDate(date)) throw new RuleError('invalid-date', `Data inválida: ${date}.`);
  return Date.parse(date);
}

function calendarDay(date: IsoDate): CalendarDate {
  return parseIso(toIsoDate(dateToTime(date)));
}

/** Reads `dd/mm/yyyy` or `YYYY-MM-DD`. Gives null for a day that does not exist. */
export function parseDate(text: string): IsoDate | null {
  const iso = text.trim().replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$2-$1');
  return isValidDate(iso) ? iso : null;
}

const TYPED_DAYS = [/^(\d\d?)[/. -](\d\d?)[/. -](\d\d|\d{4})$/, /^(\d\d)(\d\d)(\d\d|\d{4})$/];

/**
 * Reads a day as a person types it: `15/03/1958`, `15.3.58`, `150358` or `1958-03-15`. A year of two digits is the last
 * such year up to `lastYear`. Gives null for a day that does not exist, and for one outside 1900 to 2099.
 */
export function parseTypedDate(text: string, lastYear: number): IsoDate | null {
  const typed = text.trim().replace(/^(\d{4})[/.-](\d\d)[/.-](\d\d)$/, '$3/$2/$1');
  const [, day = '', month = '', year = ''] = TYPED_DAYS.map((form) => form.exec(typed)).find(Boolean) ?? [];
  const fullYear = year.length === 2 ? lastYear - ((lastYear - Number(year)) % 100) : Number(year);
  const iso = `${fullYear}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return /^(19|20)/.test(iso) && isValidDate(iso) ? iso : null;
}

/** Reads `8:30`, `8h30`, `0830` or `8h` as `HH:MM`. */
export function parseTypedTime(text: string): string | null {
  const [, hour, minute = '00'] = /^([01]?\d|2[0-3])[:h.]?([0-5]\d)?$/i.exec(text.trim()) ?? [];
  return hour ? `${hour.padStart(2, '0')}:${minute}` : null;
}

export function formatDate(date: IsoDate): string {
  return toIsoDate(dateToTime(date)).split('-').reverse().join('/');
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return toIsoDate(dateToTime(date) + wholeNumber(days, 'O número de dias', -36_500, 36_500) * DAY_MS);
}

/** The same day some months away, or that month's last day when it is shorter. */
export function addMonths(date: IsoDate, months: number): IsoDate {
  return calendarDay(date)
    .add({ months: wholeNumber(months, 'O número de meses', -1200, 1200) })
    .toString();
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return (dateToTime(to) - dateToTime(from)) / DAY_MS;
}

/** 0 is Sunday. */
export function weekdayOf(date: IsoDate): number {
  return new Date(dateToTime(date)).getUTCDay();
}

export function startOfMonth(date: IsoDate): IsoDate {
  return calendarDay(date).set({ day: 1 }).toString();
}

export function endOfMonth(date: IsoDate): IsoDate {
  return lastOfMonth(calendarDay(date)).toString();
}
