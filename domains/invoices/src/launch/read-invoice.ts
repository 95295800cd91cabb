import { refusal } from '@webgestor/contract';
import { describeDocument, type FiscalNote, isFiscalNote } from '@webgestor/core';
import { readFiscalDocument, type ReadResult } from '@webgestor/core/xml';

/** The NF-e that a file must be. */
export function invoiceOf(result: ReadResult): FiscalNote {
  if (!result.ok) throw refusal(result.code, result.message);
  const { document } = result;
  if (isFiscalNote(document) && document.kind === 'nfe') return document;
  throw refusal('not-an-invoice', `Este arquivo é ${describeDocument(document)}, e não uma NF-e de fornecedor.`);
}

/** Reads on the caller's own thread, as the browser and commands do. */
export function readInvoice(bytes: Uint8Array): FiscalNote {
  return invoiceOf(readFiscalDocument(bytes));
}
