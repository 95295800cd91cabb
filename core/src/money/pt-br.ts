import { type Amount, type Decimal, decimal } from './decimal.ts';

/** `1234.5` as `1.234,50`. */
export function formatDecimal(amount: Amount, places = 2): string {
  const rounded = decimal(amount).toDecimalPlaces(places);
  const [whole, fraction] = rounded.abs().toFixed(places).split('.') as [string, string?];
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, '.');
  return `${rounded.lt(0) ? '-' : ''}${grouped}${fraction ? `,${fraction}` : ''}`;
}

/** `1234.5` as `R$ 1.234,50`, with a no-break space. */
export function formatMoney(amount: Amount): string {
  return formatDecimal(amount).replace(/\d/, 'R$$\u00a0$&');
}

/** A quantity with only the places that it needs, up to 4. */
export function formatQuantity(quantity: Amount): string {
  return formatDecimal(quantity, decimal(quantity).toDecimalPlaces(4).decimalPlaces());
}

export function formatPercent(percent: Amount, places = 2): string {
  return `${formatDecimal(percent, places)}%`;
}

const WITH_COMMA = /^-?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/;
const WITH_POINT = /^-?\d+\.\d+$/;

/**
 * Reads `R$ 1.234,56`, `12,5%` or `1234.56`. Gives null for anything else, and for `1.234`, which could be either
 * form.
 */
export function parseDecimal(text: string): Decimal | null {
  const bare = text.replace(/R\$|%|\s/g, '');
  const withComma = WITH_COMMA.test(bare);
  if (bare.length > 30 || withComma === WITH_POINT.test(bare)) return null;
  return decimal(withComma ? bare.replaceAll('.', '').replace(',', '.') : bare);
}
