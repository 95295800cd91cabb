import { type OutputOf, refusal } from '@webgestor/contract';
import {
  describeDocument,
  type FiscalEvent,
  type FiscalNote,
  isFiscalNote,
  parseAccessKey,
  voidCancellationReason,
} from '@webgestor/core';
import type { XmlReading } from '@webgestor/files';
import { audit, handle, handlePrepared, type Work } from '@webgestor/server';
import { lockStores, requireNetwork } from '@webgestor/stores/server';
import { cancellationXml, isNoteEvent, keepEvent, keepXml, keptEventMessage } from '../archive/keep-xml.server.ts';
import { readInvoiceFile, readXmlFile } from '../launch/invoice-file.server.ts';
import { launchInvoice } from '../launch/launch-invoice.server.ts';
import { alreadyLaunched } from '../launch/unlaunchable.ts';
import { findInvoices } from '../status/find-invoices.server.ts';
import { inboxContract } from './inbox.contract.ts';
import { assessInvoices } from './readiness.server.ts';
import {
  cancelInvoice,
  isLaunched,
  receiveInvoice,
  requireRecipient,
  requireStored,
} from './receive-invoice.server.ts';

type Received = OutputOf<typeof inboxContract.receive>;

async function receiveCancellation(
  work: Work,
  event: FiscalEvent | (FiscalNote & { accepted: true }),
  bytes: Uint8Array,
): Promise<Received> {
  const { demonstracao } = await requireNetwork(work.tx);
  const reason = voidCancellationReason(event, { acceptTestEnvironment: demonstracao });
  if (reason) throw refusal(reason.code, reason.message);
  const { isNew, launched } = await cancelInvoice(work, event.key);
  await keepXml(work, [cancellationXml(event, bytes)]);
  if (launched)
    return {
      situacao: 'alerta',
      msg: 'O emitente cancelou uma nota já lançada. O estoque e as contas dela continuam valendo.',
    };
  return isNew
    ? { situacao: 'recebida', msg: 'Cancelamento registrado.' }
    : { situacao: 'repetida', msg: 'Este cancelamento já estava registrado.' };
}

const INVOICE_MODEL = '55';

/** Takes a supplier's invoice or one of its events, and refuses any other file. */
export async function receiveDocument(work: Work, bytes: Uint8Array, reading?: XmlReading): Promise<Received> {
  const result = reading ?? (await readXmlFile(work.surroundings, bytes));
  if (!result.ok) throw refusal(result.code, result.message);
  const { document } = result;
  if (document.kind === 'cancellation' && parseAccessKey(document.key)?.model === INVOICE_MODEL)
    return receiveCancellation(work, document, bytes);
  if (isNoteEvent(document) && parseAccessKey(document.key)?.model === INVOICE_MODEL) {
    const isNew = await keepEvent(work, document, bytes);
    return { situacao: isNew ? 'recebida' : 'repetida', msg: keptEventMessage(document, isNew) };
  }
  if (!isFiscalNote(document) || document.kind !== 'nfe') {
    const what = document.kind === 'cancellation' ? 'o cancelamento de um cupom de venda' : describeDocument(document);
    throw refusal('not-an-invoice', `Este arquivo é ${what}, e não uma NF-e de fornecedor.`);
  }

  await requireRecipient(work, document);
  if (document.status === 'cancelled') return receiveCancellation(work, { ...document, accepted: true }, bytes);
  const name = `Nota ${document.number} de ${document.issuer.name}`;
  if (await isLaunched(work, document.key)) return { situacao: 'repetida', msg: `${name} já lançada.` };
  return (await receiveInvoice(work, { note: document, bytes, altered: result.altered }))
    ? { situacao: 'recebida', msg: `${name} recebida.` }
    : { situacao: 'repetida', msg: `${name} já recebida.` };
}

/** A stored invoice with no launch, and none on the way. */
async function lockWaiting(work: Work, key: string): ReturnType<typeof requireStored> {
  const invoice = await requireStored(work, key);
  await lockStores(work.tx, [invoice.filial_id]);
  if (await isLaunched(work, key)) throw alreadyLaunched();
  return invoice;
}

const discard = handle(inboxContract.discard, async ({ chave, descartada }, work) => {
  const { filial_id, nota_fiscal, emitente } = await lockWaiting(work, chave);
  await work.tx
    .updateTable('notas_recebidas')
    .set({ descartada_em: descartada ? work.now : null })
    .where('chave', '=', chave)
    .execute();
  const msg = `Nota ${nota_fiscal} de ${emitente} ${descartada ? 'descartada' : 'de volta às notas a lançar'}.`;
  await audit(work, {
    action: 'alterar',
    entity: 'notas_recebidas',
    record: chave,
    storeId: filial_id,
    description: msg,
  });
  return { msg };
});

const launch = handle(inboxContract.launch, async ({ chave }, work) => {
  const { xml, descartada_em } = await lockWaiting(work, chave);
  if (descartada_em) throw refusal('not-ready', 'Esta nota foi descartada.', { status: 409 });
  const { review, obstacles } = (await assessInvoices(work, [chave])).get(chave)!;
  if (!review) throw refusal('not-ready', `Esta nota precisa de atenção. ${obstacles.join(' ')}`, { status: 409 });
  return launchInvoice({ xml: review }, work, await readInvoiceFile(work.surroundings, xml));
});

export const inboxRoutes = [
  handle(inboxContract.list, ({ todas, ...filter }, work) =>
    findInvoices(work, { ...filter, selection: todas ? 'standing' : 'inbox' }),
  ),
  handlePrepared(
    inboxContract.receive,
    ({ xml_original }, { surroundings }) => readXmlFile(surroundings, xml_original),
    ({ xml_original }, work, reading) => receiveDocument(work, xml_original, reading),
  ),
  discard,
  launch,
];
