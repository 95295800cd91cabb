import { RuleError } from '../rule-error.ts';
import { dateToTime, formatDate, type IsoDate, isValidDate } from './calendar.ts';

/** What the clock on a store's wall shows. `time` is `HH:mm:ss`. */
export interface LocalTime {
  date: IsoDate;
  time: string;
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    // Swedish is the locale that writes dates and times the ISO way.
    const format =
      formats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
    formats.set(timeZone, format);
    return format;
  } catch {
    throw new RuleError('invalid-time-zone', `Fuso horário desconhecido: ${timeZone}.`);
  }
}

export function toLocalTime(instant: Date, timeZone: string): LocalTime {
  if (Number.isNaN(instant.getTime())) throw new RuleError('invalid-date', 'Data inválida.');
  const text = formatIn(timeZone).format(instant);
  return { date: text.slice(0, 10), time: text.slice(11) };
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

  const wall = Date.parse(`${date}T${time}Z`);
  const offsetAt = (instant: number): number => {
    const local = toLocalTime(new Date(instant), timeZone);
    return Date.parse(`${local.date}T${local.time}Z`) - Math.floor(instant / 1000) * 1000;
  };
  // The second look settles hours near a daylight-saving change; an hour that the change skipped moves forward.
  const first = offsetAt(wall);
  const second = offsetAt(wall - first);
  return new Date(wall - (offsetAt(wall - second) === second ? second : Math.min(first, second)));
}

/** `09/03/2026 23:30`, on the clock of `timeZone`. */
export function formatInstant(instant: Date, timeZone: string): string {
  const { date, time } = toLocalTime(instant, timeZone);
  return `${formatDate(date)} ${time.slice(0, 5)}`;
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(formatIn(name));
  } catch {
    return false;
  }
}
