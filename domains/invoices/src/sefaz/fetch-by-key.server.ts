import { type Refusal, refusal } from '@webgestor/contract';
import { handleInSteps, requireStore, transact } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { findAddressed, nameOf } from './addressed-invoices.server.ts';
import { OFFLINE } from './call-sefaz.server.ts';
import { requireIdentity } from './certificates.server.ts';
import {
  answerOf,
  askDistribution,
  countSingleQuery,
  DOCUMENTS,
  SINGLE_QUERIES_AN_HOUR,
} from './distribution.server.ts';
import { takeDocument } from './keep-document.server.ts';
import { sefazSettings } from './sefaz-settings.server.ts';
import { cleanKey, sefazContract } from './sefaz.contract.ts';

const NOT_FOUND = 'A SEFAZ não achou uma nota com esta chave.';

const REJECTIONS: Record<string, string> = {
  '137': NOT_FOUND,
  '217': NOT_FOUND,
  '632': 'A SEFAZ só entrega as notas dos últimos 90 dias. Peça o XML ao fornecedor.',
  '640': 'Esta nota não foi emitida para a loja escolhida.',
  '653': 'Esta nota foi cancelada pelo emitente.',
};

const unavailable = (message: string): Refusal => refusal('sefaz-refused', message, { status: 409, field: 'chave' });

export const fetchByKey = handleInSteps(sefazContract.fetchByKey, async (input, { runtime, actor }) => {
  const chave = cleanKey(input.chave);
  const find = async () => (await findAddressed(runtime.database, actor.storeIds, [chave]))[0];
  const known = await find();
  if (known?.tem_xml) return { msg: `${nameOf(known)} já recebida.`, tem_xml: true };
  if (!sefazSettings.of(runtime).distributionUrl) throw refusal('offline', OFFLINE);

  const storeId = known?.filial_id ?? input.filial_id;
  if (!storeId) throw refusal('no-store', 'Escolha a loja que recebe a nota.', { field: 'filial_id' });
  requireStore(actor, storeId);
  const store = await requireStoreRow(runtime.database, storeId);
  const caller = { runtime, store, identity: await requireIdentity(runtime, store) };
  await countSingleQuery(caller, SINGLE_QUERIES_AN_HOUR);
  const reply = await askDistribution(caller, { key: chave });
  if (reply.cStat !== DOCUMENTS) throw unavailable(REJECTIONS[reply.cStat ?? ''] ?? answerOf(reply));
  await transact(runtime, actor, async (work) => {
    for (const delivered of reply.documents) await takeDocument(work, store, delivered);
  });

  const found = await find();
  if (!found) throw unavailable('Esta nota foi cancelada ou denegada.');
  if (found.tem_xml) return { msg: `${nameOf(found)} recebida.`, tem_xml: true };
  const advice = found.evento
    ? 'Depois da manifestação, o XML pode levar alguns minutos.'
    : 'Manifeste-se para liberar o XML.';
  return { msg: `${nameOf(found)}: a SEFAZ entregou só o resumo. ${advice}`, tem_xml: false };
});
