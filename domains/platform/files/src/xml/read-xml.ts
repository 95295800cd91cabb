import { isFiscalNote } from '@webgestor/core';
import { readFiscalDocument, type ReadResult } from '@webgestor/core/xml';
import { isAltered } from './xml-signature.ts';

/** `altered` is only ever true of an NF-e. */
export type XmlReading = ReadResult & { altered: boolean };

/** Reads fiscal XML files. Checking an NF-e's signature takes as long again, so it is done only when asked for. */
export function readXml({ files, checkSignatures }: { files: Uint8Array[]; checkSignatures: boolean }): XmlReading[] {
  return files.map((bytes) => {
    const result = readFiscalDocument(bytes);
    const isInvoice = result.ok && isFiscalNote(result.document) && result.document.kind === 'nfe';
    return { ...result, altered: checkSignatures && isInvoice && isAltered(bytes) };
  });
}
