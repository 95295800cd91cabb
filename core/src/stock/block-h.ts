import { formatDate, type IsoDate } from '../dates/calendar.ts';
import { isProductCode } from '../fiscal/naming.ts';
import { isValidGtin } from '../identifiers/gtin.ts';
import { type Amount, decimal, positive, sum } from '../money/decimal.ts';
import { writableIn } from '../plain-text.ts';
import { wholeNcm } from '../tax/tax-faults.ts';

/** What one store holds of a product. */
export interface InventoryItem {
  productId: number;
  /** The product's code on the store's receipts. */
  tillCode: string | null;
  description: string;
  barcode: string | null;
  unit: string;
  ncm: string | null;
  cest: string | null;
  quantity: Amount;
  value: Amount;
}

/** A field is Latin-1 on one line, without the bar that parts the fields. */
function fieldOf(text: string, length: number): string {
  return writableIn(text, 'latin1')
    .replace(/[|\s]+/g, ' ')
    .trim()
    .slice(0, length)
    .trim();
}

const figure = (amount: Amount, places: number): string => decimal(amount).toFixed(places).replace('.', ',');

const line = (...fields: string[]): string => `|${fields.join('|')}|\r\n`;

/** No two items may share a code. One with no till's code of its own takes its id, after WG when that is taken. */
function codesOf(items: readonly InventoryItem[]): string[] {
  const taken = new Set<string>();
  const take = (code: string): string | null => (taken.has(code) ? null : (taken.add(code), code));
  const own = items.map(({ tillCode }) => fieldOf(tillCode ?? '', 60)).map((code) => isProductCode(code) && take(code));
  return items.map(({ productId }, index) => {
    let code = own[index];
    for (let prefix = ''; !code; prefix += 'WG') code = take(prefix + productId);
    return code;
  });
}

/** The EFD's lines for one store's stock: a 0200 for each item, then block H. Write them in Latin-1. */
export function blockH(day: IsoDate, account: string, items: readonly InventoryItem[]): string {
  const codes = codesOf(items);
  const unitOf = ({ unit }: InventoryItem): string => fieldOf(unit, 6) || 'UN';

  const goods = items.map((item, index) => {
    const ncm = wholeNcm(item.ncm) ?? '';
    const barcode = item.barcode && isValidGtin(item.barcode) ? item.barcode : '';
    const cest = /^\d{7}$/.exec(item.cest ?? '')?.[0] ?? '';
    const description = fieldOf(item.description, 255) || codes[index]!;
    // 00 is goods for resale.
    return line(
      '0200',
      codes[index]!,
      description,
      barcode,
      '',
      unitOf(item),
      '00',
      ncm,
      '',
      ncm.slice(0, 2),
      '',
      '',
      cest,
    );
  });
  const held = items.map((item, index) => {
    const exact = positive(item.quantity, 'A quantidade');
    const quantity = exact.toDecimalPlaces(3);
    const unitValue = decimal(item.value).dividedBy(quantity.isZero() ? exact : quantity);
    const figures = [figure(quantity, 3), figure(unitValue, 6), figure(item.value, 2)];
    // 0 is the company's own goods, in its own hands.
    return line('H010', codes[index]!, unitOf(item), ...figures, '0', '', '', fieldOf(account, 60), figures[2]!);
  });
  const total = figure(sum(items.map(({ value }) => value)), 2);
  return [
    ...goods,
    line('H001', '0'),
    // 01 is the inventory at the end of a period.
    line('H005', formatDate(day).replaceAll('/', ''), total, '01'),
    ...held,
    line('H990', String(held.length + 3)),
  ].join('');
}
