import { notFound, pluralise, refusal, refuseErrors } from '@webgestor/contract';
import {
  AWARENESS,
  eventDeadline,
  type EventObstacle,
  formatInstant,
  isStamp,
  nextEventSequence,
  type RecipientEvent,
  toInstant,
} from '@webgestor/core';
import { decodeText } from '@webgestor/core/xml';
import { type Actor, audit, handleInSteps, type Runtime, transact } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import { findAddressed, historyOf, type KnownInvoice, nameOf } from './addressed-invoices.server.ts';
import { callSefaz } from './call-sefaz.server.ts';
import { requireIdentity } from './certificates.server.ts';
import { noteEvent } from './keep-document.server.ts';
import { eventRequest } from './requests.server.ts';
import { justificationErrors, RECIPIENT_EVENTS, sefazContract } from './sefaz.contract.ts';

/** Registered; registered for an invoice that SEFAZ has yet to see. */
const REGISTERED = ['135', '136'];
const [DUPLICATE, OUT_OF_TIME] = ['573', '596'];

interface Statement {
  evento: RecipientEvent;
  justificativa?: string | null;
}

/** SEFAZ registered the event now, or it already was the one that counts, or else why neither is so. */
type Outcome = 'registered' | 'standing' | { fault: string };

function outcomeOf(obstacle: EventObstacle, invoice: KnownInvoice, evento: RecipientEvent): Outcome {
  if (obstacle === 'standing') return obstacle;
  const deadline = formatInstant(eventDeadline(invoice.autorizada_em, evento), invoice.fuso);
  const faults = {
    late: `o prazo desta manifestação terminou em ${deadline}`,
    concluded: 'a ciência não vale depois de outra manifestação',
    exhausted: 'a SEFAZ já tem esta manifestação duas vezes, e não aceita a terceira. Vale a última que ela recebeu',
  };
  return { fault: faults[obstacle] };
}

/** The event's own answer comes after its batch's, and is missing when the batch was rejected. */
function lastText(reply: string, name: string): string | undefined {
  return [...reply.matchAll(new RegExp(`<(?:\\w+:)?${name}>([^<]*)`, 'g'))].at(-1)?.[1];
}

/**
 * A duplicate means that other software sent the event, or that our reply was lost. Another conclusive event may have
 * followed it, so it is sent again under the next sequence number, which makes it the last.
 */
async function send(runtime: Runtime, actor: Actor, invoice: KnownInvoice, statement: Statement): Promise<Outcome> {
  const { chave, filial_id, fuso } = invoice;
  const { evento } = statement;
  const at = runtime.clock();
  const sequencia = nextEventSequence(historyOf(invoice), evento, at);
  if (typeof sequencia !== 'number') return outcomeOf(sequencia, invoice, evento);

  const store = await requireStoreRow(runtime.database, filial_id);
  const identity = await requireIdentity(runtime, store);
  const request = eventRequest(store, { ...statement, chave, sequencia, at }, identity);
  const reply = decodeText(await callSefaz(runtime.surroundings, identity, request));
  const cStat = lastText(reply, 'cStat') ?? '';

  if (cStat === DUPLICATE) {
    await noteEvent(runtime.database, { chave, evento, sequencia, instante: null });
    if (evento === AWARENESS) return 'standing';
    return send(runtime, actor, { ...invoice, sequencias: { ...invoice.sequencias, [evento]: sequencia } }, statement);
  }
  if (cStat === OUT_OF_TIME) return { fault: 'para a SEFAZ, o prazo desta manifestação já terminou (596)' };
  if (!REGISTERED.includes(cStat))
    return { fault: lastText(reply, 'xMotivo')?.replace(/\.$/, '') ?? 'a resposta da SEFAZ não pôde ser lida' };

  const stamp = lastText(reply, 'dhRegEvento') ?? '';
  const instante = isStamp(stamp) ? toInstant(stamp, fuso) : at;
  await transact(runtime, actor, async (work) => {
    await noteEvent(work.tx, { chave, evento, sequencia, instante, protocolo: lastText(reply, 'nProt') });
    await audit(work, {
      action: 'manifestar',
      entity: 'manifestacoes',
      record: chave,
      storeId: filial_id,
      description: `${nameOf(invoice)}: ${RECIPIENT_EVENTS[evento]}`,
    });
  });
  return 'registered';
}

export const manifest = handleInSteps(sefazContract.manifest, async ({ chaves, ...statement }, { runtime, actor }) => {
  refuseErrors(justificationErrors(statement));
  const invoices = await findAddressed(runtime.database, actor.storeIds, chaves);
  if (invoices.length < new Set(chaves).size) throw notFound('Nota não encontrada, ou cancelada pelo emitente.');

  const counts = { registered: 0, standing: 0 };
  const faults: string[] = [];
  for (const invoice of invoices) {
    const outcome = await send(runtime, actor, invoice, statement);
    if (typeof outcome === 'string') counts[outcome] += 1;
    else faults.push(`${nameOf(invoice)}: ${outcome.fault}.`);
  }
  const msg = [
    counts.registered > 0 && `Manifestação registrada para ${pluralise(counts.registered, 'nota')}.`,
    counts.standing > 0 && `${pluralise(counts.standing, 'nota já tinha', 'notas já tinham')} esta manifestação.`,
    faults.length > 0 && `Não foi registrada para ${pluralise(faults.length, 'nota')}.`,
    ...faults,
  ]
    .filter(Boolean)
    .join(' ');
  if (faults.length > 0) throw refusal('sefaz-refused', msg, { status: 409 });
  return { msg };
});
