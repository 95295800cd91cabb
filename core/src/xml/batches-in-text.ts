import { endOfMonth, type IsoDate, isValidDate } from '../dates/calendar.ts';
import type { Batch } from '../fiscal/document.ts';

// "LT" alone is also litre and can, so it needs a colon or a point.
const NUMBER = /\b(?:lote?s?(?:\s*n[º°o]\.?)?[.:=#\s-]{1,3}|lt\s?[.:=]\s?|lt\s(?=\w*\d))(\w(?:[\w./-]{0,18}\w)?)/gi;
const DATE = String.raw`\W{0,3}(\d{4}-\d\d-\d\d|(?:\d\d?[/.-])?\d\d[/.-](?:\d{4}|\d\d))(?!\d)`;
const EXPIRY = new RegExp(String.raw`\b(?:d(?:t|ata)?\W?)?(?:val|venc|vcto|vto)[a-z]*${DATE}`, 'i');
const MANUFACTURE = new RegExp(String.raw`\b(?:d(?:t|ata)?\W?)?fab[a-zçã]*${DATE}`, 'i');
const QUANTITY = /\b(?:qt|quant)[a-z]*\W{0,3}(\d{1,9}(?:[.,]\d{1,4})?)/i;

const MONTHS = 'jan fev mar abr mai jun jul ago set out nov dez'.split(' ');
const NAMED_MONTH = new RegExp(String.raw`\b(${MONTHS.join('|')})[/.-](?=\d\d)`, 'gi');

/** Writes `JAN/2028` and `Lote/Validade: A1 - 01/2028` as the other forms are written. */
function inUsualForm(text: string): string {
  return text
    .replace(
      NAMED_MONTH,
      (_match, name: string) => `${String(MONTHS.indexOf(name.toLowerCase()) + 1).padStart(2, '0')}/`,
    )
    .replace(/\blote\s?\/\s?val[a-z]*\W{1,3}([\w.]{1,20})[\s/-]{1,3}/gi, 'LOTE: $1 VAL: ');
}

/** `whenNoDay` turns the first day of a month into the day that the month alone means. */
function dateAfter(label: RegExp, text: string, whenNoDay: (first: IsoDate) => IsoDate): IsoDate | null {
  const written = label.exec(text)?.[1];
  if (!written) return null;
  const parts = written.split(/\D/);
  const [year, month, day] = parts[0]!.length === 4 ? parts : parts.reverse();
  const date = `${year!.padStart(4, '20')}-${month}-${(day ?? '1').padStart(2, '0')}`;
  if (!isValidDate(date)) return null;
  return day ? date : whenNoDay(date);
}

function readText(text: string, lineQuantity: string): Batch[] {
  const numbers = [...text.matchAll(NUMBER)];
  return numbers.flatMap((number, index) => {
    const about = numbers.length === 1 ? text : text.slice(number.index, numbers[index + 1]?.index);
    const expiresOn = dateAfter(EXPIRY, about, endOfMonth);
    if (expiresOn === null) return [];
    // One batch is the whole line. Of several, one whose quantity is not told has none, and a person is asked.
    const quantity = numbers.length === 1 ? lineQuantity : (QUANTITY.exec(about)?.[1]?.replace(',', '.') ?? '0');
    return { number: number[1]!, quantity, madeOn: dateAfter(MANUFACTURE, about, (first) => first), expiresOn };
  });
}

/** The batches of the first text that names any with its expiry, as in `LOTE: A12 QTD: 3 FAB: 02/2026 VAL: 01/02/28`. */
export function batchesInText(texts: readonly string[], lineQuantity: string): Batch[] {
  return texts.map((text) => readText(inUsualForm(text), lineQuantity)).find((batches) => batches.length > 0) ?? [];
}
