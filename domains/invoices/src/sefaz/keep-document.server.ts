import { gunzipSync } from 'node:zlib';
import { refusal, refusalOrThrow, type Schema } from '@webgestor/contract';
import { type DistributionReply, type FiscalSummary, toInstant } from '@webgestor/core';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import { type Database, excluded } from '@webgestor/database';
import { transact, type Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import type { Insertable } from 'kysely';
import { keepEvent } from '../archive/keep-xml.server.ts';
import { receiveDocument } from '../inbox/inbox.server.ts';
import { cancelInvoice } from '../inbox/receive-invoice.server.ts';
import { readXmlFile } from '../launch/invoice-file.server.ts';
import { manifestation } from './sefaz.contract.ts';

type Delivered = DistributionReply['documents'][number];

function unzipped({ content }: Delivered): Buffer {
  try {
    return gunzipSync(Buffer.from(content, 'base64'), { maxOutputLength: MAX_XML_BYTES });
  } catch {
    throw refusal('bad-document', 'O documento veio danificado.');
  }
}

/** An event that is already known only gains its time. */
export async function noteEvent(database: Database, event: Insertable<Schema['manifestacoes']>): Promise<void> {
  await database
    .insertInto('manifestacoes')
    .values(event)
    .onConflict((conflict) => {
      const same = conflict.columns(['chave', 'evento', 'sequencia']);
      return event.instante ? same.doUpdateSet(excluded('instante')) : same.doNothing();
    })
    .execute();
}

async function keepSummary(work: Work, { filial_id, fuso }: Store, summary: FiscalSummary): Promise<void> {
  const { key, situation, eventType, issuerName, issuedAt, authorisedAt, total } = summary;
  if (situation === '3' || eventType === '110111') await cancelInvoice(work, key);
  if (situation !== '1' || !issuedAt) return;
  await work.tx
    .insertInto('resumos_nfe')
    .values({
      chave: key,
      filial_id,
      emitente: issuerName ?? '',
      emissao: toInstant(issuedAt, fuso),
      autorizada_em: authorisedAt ? toInstant(authorisedAt, fuso) : null,
      valor_total: total ?? '0',
    })
    .onConflict((conflict) => conflict.column('chave').doUpdateSet(excluded('autorizada_em')))
    .execute();
}

/** An event that concerns neither the recipient nor the invoice's standing, such as a carrier's, is only kept. */
export async function takeDocument(work: Work, store: Store, delivered: Delivered): Promise<void> {
  const bytes = unzipped(delivered);
  const result = await readXmlFile(work.surroundings, bytes);
  const document = result.ok ? result.document : null;
  if (document?.kind === 'summary') return keepSummary(work, store, document);
  if (document?.kind !== 'other' && document?.kind !== 'correction')
    return void (await receiveDocument(work, bytes, result));
  if ('eventType' in document && document.accepted) {
    await keepEvent(work, document, bytes);
    const { key: chave, eventType, sequence, registeredAt } = document;
    const evento = manifestation.shape.evento.safeParse(eventType).data;
    const instante = registeredAt ? toInstant(registeredAt, store.fuso) : work.now;
    if (evento) await noteEvent(work.tx, { chave, evento, sequencia: Number(sequence) > 1 ? 2 : 1, instante });
  }
}

/** Takes one document of a distribution. One that cannot be used is set aside, and holds up no other. */
export async function keepDocument(work: Work, store: Store, delivered: Delivered): Promise<void> {
  const { tx, actor, now, ...shared } = work;
  try {
    await transact({ ...shared, database: tx, clock: () => now }, actor, (inner) =>
      takeDocument(inner, store, delivered),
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
