import { type Refusal, refusal } from '@webgestor/contract';
import { type FiscalNote, formatTaxId, limitFault, voidReason } from '@webgestor/core';

// Why an invoice cannot be launched. The screen says it up front, and the server enforces it.

export function alreadyLaunched(): Refusal {
  return refusal('already-launched', 'Nota Fiscal já lançada!', { status: 409 });
}

export function awaitingStore(): Refusal {
  return refusal('awaiting-store', 'Nota Fiscal pendente de lançamento no sistema da loja, por favor aguarde', {
    status: 409,
  });
}

export function foreignRecipient(taxId: string | null): Refusal {
  const recipient = taxId ? `a ${formatTaxId(taxId)}, que não é` : 'a alguém que não é';
  return refusal('foreign-recipient', `Esta nota é destinada ${recipient} uma das suas lojas.`, { status: 403 });
}

export function documentRefusal(
  note: FiscalNote,
  facts: { cancelled: boolean; acceptTestEnvironment: boolean; now: Date },
): Refusal | null {
  const reason =
    voidReason(facts.cancelled ? { ...note, status: 'cancelled' } : note, facts) ?? limitFault(note, facts.now);
  if (reason) return refusal(reason.code, reason.message);
  if (!note.issuerTaxId) return refusal('no-issuer', 'A nota não informa o CNPJ do emitente.');
  return null;
}

/** An issuer often addresses to itself the note by which it takes goods back. This is the invoice that says whose they were. */
export function takenBackFrom({ outgoing, issuerTaxId, recipientTaxId, references }: FiscalNote): string | undefined {
  return !outgoing && issuerTaxId === recipientTaxId ? references[0] : undefined;
}
