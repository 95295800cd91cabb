import { inChunksBySize, pluck } from '@webgestor/contract';
import type { FiscalNote } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { XmlReading } from '@webgestor/files';
import type { Surroundings } from '@webgestor/server';
import { sql } from 'kysely';
import { invoiceOf } from './read-invoice.ts';

// A server reads XML in another thread. Where it can, it does so before its transaction begins.

/** An NF-e with the bytes that it was read from. */
export interface InvoiceFile {
  note: FiscalNote;
  bytes: Uint8Array;
  /** It differs from what its issuer signed. */
  altered: boolean;
}

export async function readXmlFile(
  { workers }: Surroundings,
  bytes: Uint8Array,
  { checkSignatures = true } = {},
): Promise<XmlReading> {
  return (await workers('readXml', { files: [bytes], checkSignatures }))[0]!;
}

/** Reads a file that must be an NF-e. */
export async function readInvoiceFile(surroundings: Surroundings, bytes: Uint8Array): Promise<InvoiceFile> {
  const reading = await readXmlFile(surroundings, bytes);
  return { note: invoiceOf(reading), bytes, altered: reading.altered };
}

/** The keys of stored invoices, in groups whose XML is little enough to hold at once. */
export async function inReadableParts(tx: Database, keys: readonly string[]): Promise<string[][]> {
  if (keys.length === 0) return [];
  const stored = await tx
    .selectFrom('notas_recebidas')
    .select(['chave', sql<number>`octet_length(xml)`.as('size')])
    .where(among('chave', keys))
    .execute();
  const parts = inChunksBySize(stored, ({ size }) => size, { items: 30, bytes: 4 * 1024 * 1024 });
  return Array.from(parts, (part) => pluck(part, 'chave'));
}
