import { type Amount, decimal, greater, sum, ZERO } from '../money/decimal.ts';
import { toEntryCfop } from './cfop.ts';
import type { FiscalNote, Payment } from './document.ts';
import { paymentsNetOfChange } from './payments.ts';

/** What a line of the chain's own NF-e is. `other` is neither revenue nor stock, as a line that repeats a receipt. */
export type ExitNature = 'sale' | 'supplierReturn' | 'transfer' | 'other';

export function exitNature({ purpose }: Pick<FiscalNote, 'purpose'>, cfop: string): ExitNature {
  // Complementary, adjustment, credit and debit notes move no goods.
  if (purpose !== '1' && purpose !== '4') return 'other';
  if (/^[56](20[12]|41[01])$/.test(cfop)) return 'supplierReturn';
  if (/^[56](15[12]|20[89]|40[89])$/.test(cfop)) return 'transfer';
  return /^[56]/.test(cfop) && /^[12](102|403)$/.test(toEntryCfop(cfop)) ? 'sale' : 'other';
}

/** Payments that add up to a document's total: what passes it was change, and what it leaves untold is "other". */
export function paymentsCovering(total: Amount, payments: readonly Payment[]): Payment[] {
  const excess = sum(payments.map(({ amount }) => amount)).minus(decimal(total));
  return paymentsNetOfChange({
    payments: [...payments, { code: '99', amount: greater(excess.negated(), ZERO).toFixed(2) }],
    change: greater(excess, ZERO).toFixed(2),
  });
}
