import { addDays, daysBetween, type IsoDate } from '../dates/calendar.ts';
import { type Decimal, decimal } from '../money/decimal.ts';
import { RuleError } from '../rule-error.ts';
import { modulo11 } from './modulo-11.ts';

export interface Boleto {
  /** A bank's slip, or a utility's or a tax office's, which names no bank and no due date. */
  kind: 'bank' | 'utility';
  bankCode: string | null;
  /** Null when the slip leaves the amount open. */
  amount: Decimal | null;
  dueDate: IsoDate | null;
  barcode: string;
}

/** The due-date factor runs from 1000 to 9999, and last started again on this day. */
const FACTOR_1000 = '2025-02-22';
const CYCLE_DAYS = 9000;

function modulo10(digits: string): number {
  const total = [...digits].reverse().reduce((partial, digit, index) => {
    const product = Number(digit) * (index % 2 ? 1 : 2);
    return partial + (product > 9 ? product - 9 : product);
  }, 0);
  return (10 - (total % 10)) % 10;
}

function requireDigits(...checks: [found: string | undefined, expected: number][]): void {
  if (checks.some(([found, expected]) => found !== String(expected))) {
    throw new RuleError('boleto-check-digit', 'A linha digitável tem um dígito errado. Confira os números.');
  }
}

function amountOf(cents: string): Decimal | null {
  return Number(cents) === 0 ? null : decimal(cents).dividedBy(100);
}

/** A factor names one day in each cycle of about 25 years, so the one nearest today is meant. */
function dueDateOf(factor: number, today: IsoDate): IsoDate | null {
  if (factor < 1000) return null;
  const inThisCycle = addDays(FACTOR_1000, factor - 1000);
  return addDays(inThisCycle, CYCLE_DAYS * Math.round(daysBetween(inThisCycle, today) / CYCLE_DAYS));
}

function readBankLine(line: string, today: IsoDate): Boleto {
  const barcode = line.slice(0, 4) + line.slice(32) + line.slice(4, 9) + line.slice(10, 20) + line.slice(21, 31);
  requireDigits(
    [line[9], modulo10(line.slice(0, 9))],
    [line[20], modulo10(line.slice(10, 20))],
    [line[31], modulo10(line.slice(21, 31))],
    [line[32], modulo11(barcode.slice(0, 4) + barcode.slice(5), 9) || 1],
  );
  return {
    kind: 'bank',
    bankCode: line.slice(0, 3),
    amount: amountOf(line.slice(37)),
    dueDate: dueDateOf(Number(line.slice(33, 37)), today),
    barcode,
  };
}

/** The third digit says which modulo checks the line, and whether its value is money (6, 8) or an index (7, 9). */
function readUtilityLine(line: string): Boleto {
  const digitOf = (digits: string): number => ('67'.includes(line[2]!) ? modulo10(digits) : modulo11(digits, 9));
  const blocks = [0, 12, 24, 36].map((start) => line.slice(start, start + 11));
  const barcode = blocks.join('');
  requireDigits([line[3], digitOf(barcode.slice(0, 3) + barcode.slice(4))]);
  for (const [index, block] of blocks.entries()) requireDigits([line[12 * index + 11], digitOf(block)]);
  return {
    kind: 'utility',
    bankCode: null,
    amount: '68'.includes(line[2]!) ? amountOf(barcode.slice(4, 15)) : null,
    dueDate: null,
    barcode,
  };
}

/** Reads the typed line of a boleto, with or without its dots and spaces. */
export function readBoletoLine(text: string, today: IsoDate): Boleto {
  const line = text.replace(/[\s.-]/g, '');
  if (/^\d{47}$/.test(line)) return readBankLine(line, today);
  if (/^8\d{47}$/.test(line)) return readUtilityLine(line);
  throw new RuleError('boleto-length', 'A linha digitável deve ter 47 dígitos, ou 48 em contas de consumo e tributos.');
}
