import { type FiscalNote, formatTaxId, voidReason } from '@webgestor/core';
import { type Refusal, refusal } from '@webgestor/platform/contract';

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
  facts: { cancelled: boolean; acceptTestEnvironment: boolean },
): Refusal | null {
  const reason = voidReason(facts.cancelled ? { ...note, status: 'cancelled' } : note, facts);
  if (reason) return refusal(reason.code, reason.message);
  if (!note.issuerTaxId) return refusal('no-issuer', 'A nota não informa o CNPJ do emitente.');
  if (!note.outgoing) {
    return refusal(
      'issuer-intake',
      'Esta nota registra uma entrada de mercadoria no emitente, e não uma remessa para a loja.',
    );
  }
  return null;
}
