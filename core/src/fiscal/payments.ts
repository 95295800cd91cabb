import { decimal, lesser } from '../money/decimal.ts';
import type { FiscalNote, Payment } from './document.ts';

const CASH = '01';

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
  ['99', 'Outros'],
]);
// Stryker restore StringLiteral

export function paymentName(code: string): string {
  return NAMES.get(code) ?? `Forma ${code}`;
}

/** What the till kept: one entry per code, with the change taken from cash first, then from the others in order. */
export function paymentsNetOfChange({ payments, change }: Pick<FiscalNote, 'payments' | 'change'>): Payment[] {
  const paid = new Map([[CASH, decimal('0')]]);
  for (const { code, amount } of payments) paid.set(code, decimal(amount).plus(paid.get(code) ?? 0));

  let owed = decimal(change);
  return [...paid].flatMap(([code, amount]) => {
    const given = lesser(owed, amount);
    owed = owed.minus(given);
    return amount.eq(given) ? [] : [{ code, amount: amount.minus(given).toFixed(2) }];
  });
}
