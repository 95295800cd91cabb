import { asRefusal } from '@webgestor/contract';
import type { DistributionReply } from '@webgestor/core';
import { excluded } from '@webgestor/database';
import { every, type Job, type Runtime, transact, type Work } from '@webgestor/server';
import { operator, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { NOT_HEARD } from './call-sefaz.server.ts';
import { type Identity, requireIdentity } from './certificates.server.ts';
import {
  answerOf,
  askDistribution,
  type Caller,
  DOCUMENTS,
  later,
  MISUSE,
  NOTHING_NEW,
  NSU_TOO_HIGH,
  WAIT_MS,
} from './distribution.server.ts';
import { fillGaps, noteGap } from './gaps.server.ts';
import { keepDocument } from './keep-document.server.ts';
import { sefazSettings } from './sefaz-settings.server.ts';

const RETRY_MS = 5 * 60_000;

/**
 * Starts a store's wait before SEFAZ is asked, and gives its last NSU; or nothing while it is waiting. So one server
 * asks at a time, and one that dies while asking has its hour all the same.
 */
async function takeTurn({ database, clock }: Runtime, filial_id: number): Promise<number | undefined> {
  const now = clock();
  const turn = await database
    .insertInto('consultas_sefaz')
    .values({ filial_id, proxima_em: later(now, WAIT_MS) })
    .onConflict((conflict) =>
      conflict.column('filial_id').doUpdateSet(excluded('proxima_em')).where('consultas_sefaz.proxima_em', '<=', now),
    )
    .returning('ultimo_nsu')
    .executeTakeFirst();
  return turn?.ultimo_nsu;
}

function faultOf(reply: DistributionReply): string | null {
  if (reply.cStat === NOTHING_NEW || reply.cStat === DOCUMENTS) return null;
  const advice = reply.cStat === MISUSE ? ' Outro programa, como o do contador, pode estar consultando este CNPJ.' : '';
  return answerOf(reply) + advice;
}

/** Stores a reply's documents together with the place that it reaches, and gives that place. */
async function keepReply(work: Work, store: Store, reply: DistributionReply, asked: number): Promise<number> {
  for (const delivered of reply.documents) await keepDocument(work, store, delivered);
  const ultimo_nsu =
    reply.cStat === NSU_TOO_HIGH ? Number(reply.maxNSU) || 0 : Math.max(asked, Number(reply.ultNSU) || 0);
  if (reply.cStat === MISUSE && ultimo_nsu > asked) await noteGap(work, store.filial_id, asked + 1, ultimo_nsu);
  await work.tx
    .updateTable('consultas_sefaz')
    .set({ ultimo_nsu, consultada_em: work.now, proxima_em: later(work.now, WAIT_MS), falha: faultOf(reply) })
    .where('filial_id', '=', store.filial_id)
    .execute();
  return ultimo_nsu;
}

/** Gaps come first: where other software keeps causing 656, nothing could be asked after the sequence. */
async function readToEnd(caller: Caller, start: number): Promise<void> {
  const { runtime, store, stop } = caller;
  const actor = await operator(runtime.database, 'SEFAZ');
  if ((await fillGaps(caller, actor)).blocked) return;
  for (let asked = start; !stop?.aborted;) {
    const reply = await askDistribution(caller, { after: asked });
    const reached = await transact(runtime, actor, (work) => keepReply(work, store, reply, asked));
    if (reply.cStat !== DOCUMENTS || reached === asked || reached >= Number(reply.maxNSU)) return;
    asked = reached;
  }
}

/** Tells whether it was the store's turn. What goes wrong is kept for the screen. */
async function fetchFor(runtime: Runtime, store: Store, stop?: AbortSignal): Promise<boolean> {
  const start = await takeTurn(runtime, store.filial_id);
  if (start === undefined) return false;
  let identity: Identity | undefined;
  try {
    identity = await requireIdentity(runtime, store);
    await readToEnd({ runtime, store, identity, stop }, start);
  } catch (error) {
    const refused = asRefusal(error);
    const wasHeard = identity !== undefined && refused?.code !== NOT_HEARD;
    await runtime.database
      .updateTable('consultas_sefaz')
      .set({
        falha: refused?.message ?? 'Erro inesperado. Veja o log do servidor.',
        proxima_em: later(runtime.clock(), wasHeard ? WAIT_MS : RETRY_MS),
      })
      .where('filial_id', '=', store.filial_id)
      .execute();
    if (!refused) throw error;
  }
  return true;
}

/** Fetches for each store that has a certificate and whose wait is over, and counts them. */
export async function fetchInvoices(
  runtime: Runtime,
  { storeIds, stop }: { storeIds?: readonly number[]; stop?: AbortSignal } = {},
): Promise<number> {
  const stores = await runtime.database
    .selectFrom('filiais')
    .selectAll()
    .where(sql<boolean>`left(cnpj, 8) in (select raiz from certificados)`)
    .orderBy('filial_id')
    .execute();
  let asked = 0;
  for (const store of stores.filter(({ filial_id }) => storeIds?.includes(filial_id) ?? true))
    if (!stop?.aborted && (await fetchFor(runtime, store, stop))) asked += 1;
  return asked;
}

/** Keeps the inbox filled. Each store has a wait of its own, so most runs ask SEFAZ nothing. */
export const sefazFetching: Job = {
  name: 'notas da SEFAZ',
  nextAfter: every(1),
  async run(runtime, stop) {
    if (sefazSettings.of(runtime).distributionUrl) await fetchInvoices(runtime, { stop });
  },
};
