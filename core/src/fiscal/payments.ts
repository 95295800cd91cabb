import { type Amount, type Decimal, decimal, greater, lesser, sum, ZERO } from '../money/decimal.ts';
import type { Payment } from './document.ts';

const CASH = '01';

/** The payment code of a sale on the store's own credit. */
export const STORE_CREDIT = '05';
const OTHER = '99';

// Stryker disable StringLiteral: a table of facts, which a test could only repeat.
const NAMES = new Map([
  [CASH, 'Dinheiro'],
  ['02', 'Cheque'],
  ['03', 'Cartão de crédito'],
  ['04', 'Cartão de débito'],
  ['05', 'Crediário'],
  ['10', 'Vale-alimentação'],
  ['11', 'Vale-refeição'],
  ['12', 'Vale-presente'],
  ['13', 'Vale-combustível'],
  ['14', 'Duplicata'],
  ['15', 'Boleto'],
  ['16', 'Depósito'],
  ['17', 'PIX'],
  ['18', 'Transferência ou carteira digital'],
  ['19', 'Fidelidade'],
  ['20', 'PIX'],
  ['21', 'Crédito em loja'],
  ['23', 'PIX'],
  ['90', 'Sem pagamento'],
  ['91', 'Pagamento posterior'],
  [OTHER, 'Outros'],
]);
// Stryker restore StringLiteral

export function paymentName(code: string): string {
  return NAMES.get(code) ?? `Forma ${code}`;
}

/**
 * What the till kept: one entry per code. Change only comes out of cash, so change on a card or a voucher leaves that
 * payment whole and makes cash negative.
 */
export function paymentsNetOfChange({ payments, change }: { payments: readonly Payment[]; change: Amount }): Payment[] {
  const paid = new Map([[CASH, decimal(change).negated()]]);
  for (const { code, amount } of payments) paid.set(code, decimal(amount).plus(paid.get(code) ?? 0));
  return [...paid].flatMap(([code, amount]) => (amount.isZero() ? [] : { code, amount: amount.toFixed(2) }));
}

/**
 * Payments that add up to what a document charges. What passes it was change, as far as cash was handed over or change
 * was declared. Any other difference is `unexplained`, and goes under "other".
 */
export function paymentsCovering(
  total: Amount,
  { payments, change }: { payments: readonly Payment[]; change: Amount },
): { payments: Payment[]; unexplained: Decimal } {
  const excess = sum(payments.map(({ amount }) => amount)).minus(decimal(total));
  const cash = sum(payments.filter(({ code }) => code === CASH).map(({ amount }) => amount));
  const given = lesser(greater(excess, ZERO), greater(cash, decimal(change)));
  const unexplained = given.minus(excess);
  const other = { code: OTHER, amount: unexplained.toFixed(2) };
  return { payments: paymentsNetOfChange({ payments: [...payments, other], change: given }), unexplained };
}
