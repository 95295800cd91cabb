import { toInstant } from '../dates/time-zone.ts';
import { decimal, sum } from '../money/decimal.ts';
import { formatMoney, formatQuantity } from '../money/pt-br.ts';
import { roundQuantity } from '../money/rounding.ts';
import type { FiscalItem, FiscalNote } from './document.ts';
import type { Finding } from './launch-checks.ts';

/** What any document must keep within, whether it is XML or is pushed. */
export const DOCUMENT_LIMITS = { amount: '99999999.99', quantity: '9999999', code: 60, description: 500, batch: 40 };

/** A till's clock may be a little fast. */
const CLOCK_TOLERANCE_MS = 24 * 60 * 60_000;

export function dateFault(instant: Date, now: Date): Finding | null {
  if (instant.getUTCFullYear() < 2000) return { code: 'invalid-input', message: 'A data é anterior ao ano 2000' };
  return instant.getTime() > now.getTime() + CLOCK_TOLERANCE_MS
    ? { code: 'future-date', message: 'A data está no futuro. Confira o relógio de quem emitiu' }
    : null;
}

const MAX_AMOUNT = formatMoney(DOCUMENT_LIMITS.amount);

function itemFault({ code, description, quantity, gross, batches }: FiscalItem): string | null {
  const units = decimal(quantity);
  if (code.length > DOCUMENT_LIMITS.code) return `o código passa de ${DOCUMENT_LIMITS.code} caracteres`;
  if (description.length > DOCUMENT_LIMITS.description)
    return `a descrição passa de ${DOCUMENT_LIMITS.description} caracteres`;
  if (units.gt(DOCUMENT_LIMITS.quantity)) return `a quantidade passa de ${formatQuantity(DOCUMENT_LIMITS.quantity)}`;
  if (units.gt(0) && roundQuantity(units).isZero()) return 'a quantidade é menor que 0,0001';
  if (units.gt(0) && units.times(DOCUMENT_LIMITS.amount).lt(gross)) return `o valor unitário passa de ${MAX_AMOUNT}`;
  return batches.some(({ number }) => number.length > DOCUMENT_LIMITS.batch)
    ? `um lote passa de ${DOCUMENT_LIMITS.batch} caracteres`
    : null;
}

/** Why a note that could be read cannot be booked: a date, a figure or a text that no real one has. */
export function limitFault(note: FiscalNote, now: Date): Finding | null {
  const misdated = dateFault(toInstant(note.issuedAt, 'America/Sao_Paulo'), now);
  if (misdated) return { ...misdated, message: `${misdated.message} (${note.issuedAt.slice(0, 10)}).` };
  for (const item of note.items) {
    const fault = itemFault(item);
    if (fault) return { code: 'too-large', message: `Item ${item.line}: ${fault}.`, line: item.line };
  }
  if (note.number.length > 9 || (note.series ?? '').length > 9)
    return { code: 'too-large', message: 'O número ou a série do documento passa de 9 dígitos.' };
  if (note.payments.length > 100 || note.instalments.length > 120)
    return { code: 'too-large', message: 'O documento passa do limite de 100 pagamentos ou de 120 parcelas.' };
  const totals = [
    decimal(note.payable),
    sum(note.items.map(({ gross }) => gross)),
    sum(note.payments.map(({ amount }) => amount)),
  ];
  return totals.some((total) => total.gt(DOCUMENT_LIMITS.amount))
    ? { code: 'too-large', message: `O total passa do limite de ${MAX_AMOUNT}.` }
    : null;
}
