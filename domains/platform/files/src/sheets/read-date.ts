import { type DateRule, folded } from '@webgestor/contract';
import { endOfMonth, isValidDate } from '@webgestor/core';
import { type Cell, type CellReading, dayOfSerial, textOf, timeOfSerial } from './cells.ts';

/** What a sheet's other dates tell of one such as `03/11/2026`. */
export interface DateHabit {
  first: 'day' | 'month' | 'unclear';
  /** It has dates such as `150358`, so five digits are one of those that lost its zero, and no serial number. */
  compact: boolean;
  thisYear: number;
}

const MONTHS = 'jan fev|feb mar abr|apr mai|may jun jul ago|aug set|sep out|oct nov dez|dec'.split(' ');
const TIME = /(,? |t)\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$/;
const NUMERIC = /^(\d\d?)[/.-](\d\d?)[/.-](\d\d|\d{4})$/;

/** What databases and spreadsheets store for no date. */
const NO_DATE = new Set(['0001-01-01', '1899-12-30', '1899-12-31', '1900-01-01', '9999-12-31']);

/** By chance, so many dates of a month-first sheet would hardly all fall in the first twelve days of their months. */
const TELLING_COUNT = 8;

const bare = (text: string): string => folded(text.normalize('NFKC')).replace(TIME, '');

/** The day comes first, as in Brazil, unless the sheet's dates show otherwise. One that does may be a mere typo. */
export function dateHabit(cells: readonly Cell[], thisYear: number): DateHabit {
  const texts = [...new Set(cells)].map((cell) => bare(textOf(typeof cell === 'object' ? undefined : cell)));
  const pairs = texts.flatMap((text) => (NUMERIC.test(text) ? [text.split(/\D/).map(Number) as [number, number]] : []));
  const dayFirst = pairs.filter(([first, second]) => first > 12 && second <= 12).length;
  const monthFirst = pairs.filter(([first, second]) => first <= 12 && second > 12 && second <= 31).length;
  const isTypo = monthFirst === 1 && cells.filter((cell) => textOf(cell) !== '').length > TELLING_COUNT;
  const first = monthFirst <= dayFirst || isTypo ? 'day' : dayFirst === 0 && monthFirst > 1 ? 'month' : 'unclear';
  return { first, compact: texts.some((text) => /^\d{6}$/.test(text)), thisYear };
}

/** `day` is undefined when only a month is given. */
type Parts = [year: string, month: string, day?: string];

function namedParts(text: string): Parts | null {
  const words = text.match(/[a-z]+|\d+/g)?.filter((word) => word !== 'de') ?? [];
  const month = MONTHS.findIndex((names) => words.some((word) => new RegExp(`^(${names})`).test(word))) + 1;
  const numbers = words.filter((word) => /\d/.test(word));
  if (month === 0 || numbers.length !== words.length - 1 || numbers.length < 1 || numbers.length > 2) return null;
  const [year, day] = numbers[0]!.length === 4 ? numbers : numbers.toReversed();
  return [year!, String(month), day];
}

function partsOf(text: string, habit: DateHabit): Parts | null {
  const [, first, second, last] = NUMERIC.exec(text) ?? [];
  if (last) return habit.first === 'month' ? [last, first!, second] : [last, second!, first];
  if (/^\d{5}([.,]\d+)?$/.test(text) && !habit.compact) return dayOfSerial(parseInt(text)).split('-') as Parts;
  const yearFirst =
    /^(\d{4})[/.-](\d\d?)(?:[/.-](\d\d?))?$/.exec(text) ?? /^((?:19|20)\d\d)([01][0-2]|0\d)(\d\d)$/.exec(text);
  if (yearFirst) return [yearFirst[1]!, yearFirst[2]!, yearFirst[3]];
  const dayFirst = /^(\d\d?)(\d\d)(\d\d)$/.exec(text) ?? /^(\d\d?)(\d\d)(\d{4})$/.exec(text);
  if (dayFirst) return [dayFirst[3]!, dayFirst[2]!, dayFirst[1]];
  // `06/12` may as well be a day with no year.
  const [, month, year] = /^(\d\d?)[/.-](\d{4}|1[3-9]|[2-9]\d)$/.exec(text) ?? [];
  return year ? [year, month!] : namedParts(text);
}

function wholeYear(year: string, { of }: DateRule, { thisYear }: DateHabit): string {
  if (year.length !== 2) return year;
  const latest = of === 'birth' ? thisYear : thisYear + 30;
  return String(latest - ((latest - Number(year)) % 100));
}

function isUnclear(text: string, habit: DateHabit): boolean {
  const [, first, second] = (NUMERIC.exec(text) ?? []).map(Number);
  return habit.first === 'unclear' && first! <= 12 && first !== second;
}

/** The time of day that a cell gives, alone or after a date, as `HH:MM`. */
export function timeIn(cell: Cell, text: string): string | undefined {
  if (typeof cell === 'object' && 'date' in cell) return cell.time;
  if (typeof cell === 'number') return cell > 0 && cell % 1 > 0 ? timeOfSerial(cell) : undefined;
  const [, hour, minute, half] = /(?:^|[ T])([01]?\d|2[0-3])[:h]([0-5]\d)[\d:.,]* ?([ap]m)?/i.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return hour && `${String(hours).padStart(2, '0')}:${minute}`;
}

export function readDate(cell: Cell, text: string, rule: DateRule, habit: DateHabit): CellReading {
  const stored = typeof cell === 'object' && 'date' in cell ? cell : undefined;
  const written = bare(text);
  if (!stored && isUnclear(written, habit))
    return { problem: `“${text}” é ambíguo: a planilha tem datas com o mês antes do dia. Use dd/mm/aaaa.` };
  const [year = '', month = '', day] = (stored ? stored.date.split('-') : partsOf(written, habit)) ?? [];
  const date = [wholeYear(year, rule, habit), month.padStart(2, '0'), (day ?? '1').padStart(2, '0')].join('-');
  if (NO_DATE.has(date)) return { value: undefined };
  const isExpiry = rule.of === 'expiry';
  if (!isValidDate(date) || date < '1900' || date >= '2200' || (!day && !isExpiry))
    return { problem: `“${text}” não é uma data. Use dd/mm/aaaa${isExpiry ? ' ou mm/aaaa' : ''}.` };
  const time = rule.of === 'moment' && timeIn(cell, text);
  if (time) return { value: `${date}T${time}` };
  // A spreadsheet stores a typed `06/2028` as its first day.
  const isMonth = !day || (stored?.monthOnly && day === '01');
  return { value: isExpiry && isMonth ? endOfMonth(date) : date };
}
