import { refusal } from '@webgestor/contract';
import { type DistributionReply, formatInstant } from '@webgestor/core';
import type { Runtime } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { readXmlFile } from '../launch/invoice-file.server.ts';
import { callSefaz } from './call-sefaz.server.ts';
import type { Identity } from './certificates.server.ts';
import { distributionRequest, type Query } from './requests.server.ts';

/** SEFAZ asks for an hour, and its clock is not ours. */
export const WAIT_MS = 61 * 60_000;

/** SEFAZ's limit on a store's queries by NSU and by key, together. */
export const SINGLE_QUERIES_AN_HOUR = 20;

export const [NOTHING_NEW, DOCUMENTS, NSU_TOO_HIGH, MISUSE] = ['137', '138', '589', '656'];

export const later = (now: Date, ms: number): Date => new Date(now.getTime() + ms);

/** Who asks the distribution service. */
export interface Caller {
  runtime: Runtime;
  store: Store;
  identity: Identity;
  stop?: AbortSignal;
}

export const answerOf = ({ cStat, reason }: DistributionReply): string =>
  `A SEFAZ respondeu ${cStat}: ${reason?.replace(/\.$/, '') ?? ''}.`;

/** Misuse blocks the store's queries of every kind for an hour, which is noted here. */
export async function askDistribution(
  { runtime, store, identity, stop }: Caller,
  query: Query,
): Promise<DistributionReply> {
  const bytes = await callSefaz(runtime.surroundings, identity, distributionRequest(store, query), stop);
  const result = await readXmlFile(runtime.surroundings, bytes);
  const reply = result.ok ? result.document : null;
  if (reply?.kind !== 'distribution') throw refusal('sefaz-failed', 'A resposta da SEFAZ não pôde ser lida.');
  if (reply.cStat === MISUSE) {
    const until = later(runtime.clock(), WAIT_MS);
    await runtime.database
      .updateTable('consultas_sefaz')
      .set({ bloqueada_ate: until, proxima_em: until, falha: answerOf(reply) })
      .where('filial_id', '=', store.filial_id)
      .execute();
  }
  return reply;
}

/**
 * Counts a query for one document before it is made, and refuses it when the store is blocked or has made `limit` of
 * them in the last hour. The store's row is locked, so that several servers share the count.
 */
export function countSingleQuery({ runtime, store: { filial_id, fuso } }: Caller, limit: number): Promise<void> {
  const now = runtime.clock();
  const wait = (cause: string, until: Date) =>
    refusal('sefaz-wait', `${cause} Tente de novo em ${formatInstant(until, fuso)}.`, { status: 429 });

  return runtime.database.transaction().execute(async (tx) => {
    const { bloqueada_ate } = await tx
      .insertInto('consultas_sefaz')
      .values({ filial_id, proxima_em: now })
      .onConflict((conflict) => conflict.column('filial_id').doUpdateSet({ filial_id }))
      .returning('bloqueada_ate')
      .executeTakeFirstOrThrow();
    if (bloqueada_ate && bloqueada_ate > now)
      throw wait('A SEFAZ bloqueou as consultas desta loja por uma hora.', bloqueada_ate);

    await tx
      .deleteFrom('consultas_avulsas_sefaz')
      .where('filial_id', '=', filial_id)
      .where('instante', '<=', later(now, -WAIT_MS))
      .execute();
    const made = await tx
      .selectFrom('consultas_avulsas_sefaz')
      .select('instante')
      .where('filial_id', '=', filial_id)
      .orderBy('instante', 'desc')
      .execute();
    const limiting = made[limit - 1];
    if (limiting)
      throw wait(
        `A SEFAZ aceita ${SINGLE_QUERIES_AN_HOUR} buscas por hora para cada loja.`,
        later(limiting.instante, WAIT_MS),
      );
    await tx.insertInto('consultas_avulsas_sefaz').values({ filial_id, instante: now }).execute();
  });
}
