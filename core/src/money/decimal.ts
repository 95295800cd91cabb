import { Decimal } from 'decimal.js';
import { RuleError } from '../rule-error.ts';

export type { Decimal };

/** An exact figure: text with a decimal point, or a Decimal. Never a float. */
export type Amount = string | Decimal;

// A clone, so that a host program's `Decimal.set` and ours cannot change each other's results.
const Exact = Decimal.clone({
  defaults: true,
  precision: 40,
  rounding: Decimal.ROUND_HALF_UP,
  toExpNeg: -40,
  toExpPos: 40,
});

const DECIMAL_TEXT = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;

export const ZERO: Decimal = new Exact(0);
export const ONE: Decimal = new Exact(1);

export function isDecimalText(text: string): boolean {
  return text.length <= 40 && DECIMAL_TEXT.test(text);
}

/** Documents repeat a few figures, and reading one costs more than adding it. A Decimal never changes, so it is shared. */
const lately = new Map<string, Decimal>();
const MOST_REMEMBERED = 5000;
/** A longer text may be a view of the whole file that it was cut from, and would keep that in memory. */
const LONGEST_REMEMBERED = 12;

function remember(text: string): Decimal {
  if (lately.size === MOST_REMEMBERED) lately.clear();
  const read = new Exact(text);
  if (text.length <= LONGEST_REMEMBERED) lately.set(text, read);
  return read;
}

export function decimal(amount: Amount): Decimal {
  if (typeof amount === 'string') {
    const known = lately.get(amount);
    if (known) return known;
    if (isDecimalText(amount)) return remember(amount);
  } else if (Decimal.isDecimal(amount) && amount.isFinite()) {
    return amount.constructor === Exact ? amount : new Exact(amount);
  }
  throw new RuleError('invalid-amount', `Valor inválido: ${String(amount)}. Informe um texto como "1234.50".`);
}

export function nonNegative(amount: Amount, name: string): Decimal {
  const value = decimal(amount);
  if (value.isNegative() && !value.isZero())
    throw new RuleError('negative-amount', `${name} não pode ser menor que zero.`);
  return value;
}

export function positive(amount: Amount, name: string): Decimal {
  const value = decimal(amount);
  if (value.lte(0)) throw new RuleError('amount-not-positive', `${name} deve ser maior que zero.`);
  return value;
}

export function sum(amounts: readonly Amount[]): Decimal {
  let total = ZERO;
  for (const amount of amounts) {
    const value = decimal(amount);
    if (!value.isZero()) total = total === ZERO ? value : total.plus(value);
  }
  return total;
}

export function lesser(first: Decimal, second: Decimal): Decimal {
  return second.lt(first) ? second : first;
}

export function greater(first: Decimal, second: Decimal): Decimal {
  return second.gt(first) ? second : first;
}
