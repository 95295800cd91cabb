import { endOfMonth, type IsoDate, isValidDate } from '../dates/calendar.ts';

/** What a barcode reader told of a pack. A plain barcode tells only itself. */
export interface Scan {
  barcode: string;
  batch: string | null;
  expiresOn: IsoDate | null;
  serial: string | null;
}

const SEPARATOR = '\u001d';

/** GS1's application identifiers: barcode, manufacture, expiry, ANVISA's registration, batch and serial. */
const FIELDS = {
  '01': /^\d{14}$/,
  '11': /^\d{6}$/,
  '17': /^\d{6}$/,
  '713': /^\d{13}$/,
  '10': /^[!-~]{1,20}$/,
  '21': /^[!-~]{1,20}$/,
};

type Identifier = keyof typeof FIELDS;
type Fields = Partial<Record<Identifier, string>>;

const LONGEST_FIELD = 20;

/** Where a separator is only supposed, shorter parts are chance: the batch A2105 is not batch A with serial 05. */
const SHORTEST_GUESS: Partial<Record<Identifier, number>> = { '10': 3, '21': 6 };

/** YYMMDD, in which day 00 is the month's last. */
function dateOf(digits: string): IsoDate | null {
  const [month, day] = [`20${digits.slice(0, 2)}-${digits.slice(2, 4)}`, digits.slice(4)];
  if (day === '00') return isValidDate(`${month}-01`) ? endOfMonth(`${month}-01`) : null;
  return isValidDate(`${month}-${day}`) ? `${month}-${day}` : null;
}

/** Every way to read the text as fields. With `guessing`, a batch or a serial may end where no separator stands. */
function readings(text: string, found: Fields, guessing: boolean, afterGuess = false): Fields[] {
  if (text === '') return [found];
  if (text.startsWith(SEPARATOR)) return readings(text.slice(1), found, guessing);
  const name = (Object.keys(FIELDS) as Identifier[]).find((each) => text.startsWith(each) && !(each in found));
  if (!name) return [];
  const rest = text.slice(name.length);
  const whole = rest.split(SEPARATOR)[0]!;
  const shortest = SHORTEST_GUESS[name];
  return Array.from({ length: Math.min(whole.length, LONGEST_FIELD) }, (_, index) => whole.slice(0, index + 1))
    .filter((value) => FIELDS[name].test(value) && ((name !== '17' && name !== '11') || dateOf(value)))
    .flatMap((value) => {
      const isCut = shortest !== undefined && value !== whole;
      if ((isCut && !guessing) || ((isCut || afterGuess) && value.length < (shortest ?? 0))) return [];
      return readings(rest.slice(value.length), { ...found, [name]: value }, guessing, isCut);
    });
}

/**
 * Reads a plain barcode or a GS1 code, with or without its symbology prefix, brackets or separators. Many readers drop
 * the separators: then the reading with one of the `knownBatches` is taken, else the one with the most fields. Null is a
 * GS1 code that cannot be read.
 */
export function parseScan(typed: string, knownBatches: readonly string[] = []): Scan | null {
  const text = typed
    .trim()
    .replace(/^\][A-Za-z]\d/, '')
    .replace(/\((01|1[017]|21|713)\)\s*/g, `${SEPARATOR}$1`)
    .replaceAll(' ', '');
  const isSeparated = text.slice(1).includes(SEPARATOR);
  if (!text.includes(SEPARATOR) && !/^01\d{14}/.test(text))
    return { barcode: text, batch: null, expiresOn: null, serial: null };

  const score = (fields: Fields): number =>
    Object.keys(fields).length + (knownBatches.includes(fields['10']?.toUpperCase() ?? '') ? LONGEST_FIELD : 0);
  const [best] = readings(text, {}, !isSeparated).sort((a, b) => score(b) - score(a));
  if (!best?.['01']) return null;
  return {
    barcode: best['01'],
    batch: best['10']?.toUpperCase() ?? null,
    expiresOn: best['17'] ? dateOf(best['17']) : null,
    serial: best['21'] ?? null,
  };
}

/** Splits `12*789…`, which is twelve of that barcode. `times` is as it was typed. */
export function splitMultiplier(typed: string): { times: string | undefined; code: string } {
  const [, times, code] = /^(?:(\d[\d.,]{0,11})\s*[*x]\s*)?(.*)$/s.exec(typed)!;
  return { times, code: code! };
}
