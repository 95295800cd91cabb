import { gunzipSync } from 'node:zlib';
import { type DistributionReply, type FiscalSummary, toInstant } from '@webgestor/core';
import { MAX_XML_BYTES, readFiscalDocument } from '@webgestor/core/xml';
import { refusal, refusalOrThrow } from '@webgestor/platform/contract';
import { transact, type Work } from '@webgestor/platform/server';
import type { Store } from '@webgestor/stores/server';
import { keepEvent } from '../archive/keep-xml.server.ts';
import { receiveDocument } from '../inbox/inbox.server.ts';
import { cancelInvoice } from '../inbox/receive-invoice.server.ts';
import { manifestation, type RecipientEvent } from './sefaz.contract.ts';

type Delivered = DistributionReply['documents'][number];

function unzipped({ content }: Delivered): Buffer {
  try {
    return gunzipSync(Buffer.from(content, 'base64'), { maxOutputLength: MAX_XML_BYTES });
  } catch {
    throw refusal('bad-document', 'O documento veio danificado.');
  }
}

export async function noteEvent(
  { tx, now }: Work,
  chave: string,
  evento: RecipientEvent,
  protocolo: string | null = null,
): Promise<void> {
  await tx
    .insertInto('manifestacoes')
    .values({ chave, evento, protocolo, instante: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function keepSummary(work: Work, { filial_id, fuso }: Store, summary: FiscalSummary): Promise<void> {
  const { key, situation, eventType, issuerName, issuedAt, total } = summary;
  if (situation === '3' || eventType === '110111') await cancelInvoice(work, key);
  if (situation !== '1' || !issuedAt) return;
  await work.tx
    .insertInto('resumos_nfe')
    .values({
      chave: key,
      filial_id,
      emitente: issuerName ?? '',
      emissao: toInstant(issuedAt, fuso),
      valor_total: total ?? '0',
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** An event that concerns neither the recipient nor the invoice's standing, such as a carrier's, is only kept. */
async function takeIn(work: Work, store: Store, bytes: Buffer): Promise<void> {
  const result = readFiscalDocument(bytes);
  const document = result.ok ? result.document : null;
  if (document?.kind === 'summary') return keepSummary(work, store, document);
  if (document?.kind !== 'other' && document?.kind !== 'correction') return void (await receiveDocument(work, bytes));
  if ('eventType' in document && document.accepted) {
    await keepEvent(work, document, bytes);
    const known = manifestation.shape.evento.safeParse(document.eventType).data;
    if (known) await noteEvent(work, document.key, known);
  }
}

/** Takes one document of a distribution. One that cannot be used is set aside, and holds up no other. */
export async function keepDocument(work: Work, store: Store, delivered: Delivered): Promise<void> {
  const { tx, actor, now, ...shared } = work;
  try {
    await transact({ ...shared, database: tx, clock: () => now }, actor, (inner) =>
      takeIn(inner, store, unzipped(delivered)),
    );
  } catch (error) {
    const refused = refusalOrThrow(error);
    await tx
      .insertInto('documentos_sefaz_recusados')
      .values({
        filial_id: store.filial_id,
        nsu: Number(delivered.nsu) || 0,
        motivo: refused.message,
        conteudo: delivered.content,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
