import { fromDate, parseDateTime, toCalendarDateTime } from '@internationalized/date';
import { RuleError } from '../rule-error.ts';
import { dateToTime, formatDate, type IsoDate, isValidDate } from './calendar.ts';

/** What the clock on a store's wall shows. `time` is `HH:mm:ss`. */
export interface LocalTime {
  date: IsoDate;
  time: string;
}

function inZone<Result>(timeZone: string, convert: () => Result): Result {
  try {
    return convert();
  } catch {
    throw new RuleError('invalid-time-zone', `Fuso horário desconhecido: ${timeZone}.`);
  }
}

export function toLocalTime(instant: Date, timeZone: string): LocalTime {
  if (Number.isNaN(instant.getTime())) throw new RuleError('invalid-date', 'Data inválida.');
  const text = inZone(timeZone, () => toCalendarDateTime(fromDate(instant, timeZone))).toString();
  return { date: text.slice(0, 10), time: text.slice(11, 19) };
}

const STAMP = /^(.{10})(?:T((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?)(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?$/;

/** Whether `toInstant` can read the text. */
export function isStamp(text: string): boolean {
  return STAMP.test(text) && isValidDate(text.slice(0, 10));
}

/** The instant of an ISO date or timestamp. One without an offset is read on the clock of `timeZone`. */
export function toInstant(stamp: string, timeZone: string): Date {
  const [, date = stamp, time = '00:00', offset] = STAMP.exec(stamp) ?? [];
  dateToTime(date);
  if (offset) return new Date(stamp);
  // An hour that daylight saving skipped moves forward.
  return inZone(timeZone, () => parseDateTime(`${date}T${time}`).toDate(timeZone));
}

/** `09/03/2026 23:30`, on the clock of `timeZone`. */
export function formatInstant(instant: Date, timeZone: string): string {
  const { date, time } = toLocalTime(instant, timeZone);
  return `${formatDate(date)} ${time.slice(0, 5)}`;
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('pt-BR', { timeZone: name }));
  } catch {
    return false;
  }
}
