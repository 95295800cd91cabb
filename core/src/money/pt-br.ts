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

/** The ways to type a figure, each as its whole part and its decimals. The first that fits is taken. */
const TYPED_FORMS = [
  /^([1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d*)|\.(\d{0,2}))?$/,
  /^(\d*)(?:,(\d*))?$/,
  // No thousands follow a zero, so in `0.125` the point is a decimal mark.
  /^(0?)\.(\d*)$/,
  /^(\d+)\.(\d{0,2}|\d{4,})$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)\.(\d{1,2})$/,
];

/**
 * Reads a figure as a person types it: a point before three digits groups thousands, and any other is a decimal mark.
 * Gives null for what is unclear, and for more than `places` decimals: `12,500` may be money in either notation.
 */
export function parseTypedDecimal(text: string, places = 4): Decimal | null {
  const bare = text.replace(/\s+/g, ' ').replace(/^ ?(-?) ?(?:R\$ ?)?| ?%? ?$/gi, '$1');
  const digits = bare.replace(/^-/, '');
  const match = digits.length <= 30 && /\d/.test(digits) && TYPED_FORMS.map((form) => form.exec(digits)).find(Boolean);
  if (!match) return null;
  const fraction = match[2] ?? match[3] ?? '';
  const figure = decimal(`${digits === bare ? '' : '-'}0${match[1]!.replace(/\D/g, '')}.${fraction}`);
  // A whole number may still be written as `12,00`.
  return fraction.length > Math.max(places, 2) || figure.decimalPlaces() > places ? null : figure;
}
