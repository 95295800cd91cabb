import { describeDocument, type FiscalNote, isFiscalNote } from '@webgestor/core';
import { readFiscalDocument } from '@webgestor/core/xml';
import { refusal } from '@webgestor/platform/contract';

/** Reads a file that must be an NF-e. */
export function readInvoice(bytes: Uint8Array): FiscalNote {
  const result = readFiscalDocument(bytes);
  if (!result.ok) throw refusal(result.code, result.message);
  const { document } = result;
  if (isFiscalNote(document) && document.kind === 'nfe') return document;
  throw refusal('not-an-invoice', `Este arquivo é ${describeDocument(document)}, e não uma NF-e de fornecedor.`);
}
