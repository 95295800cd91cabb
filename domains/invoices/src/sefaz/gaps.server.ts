import { refusalOrThrow } from '@webgestor/contract';
import { type Actor, transact, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import {
  askDistribution,
  type Caller,
  countSingleQuery,
  DOCUMENTS,
  later,
  MISUSE,
  NOTHING_NEW,
  NSU_TOO_HIGH,
} from './distribution.server.ts';
import { keepDocument } from './keep-document.server.ts';
import { GAP_QUERIES_AN_HOUR } from './sefaz.contract.ts';

// A gap is a run of NSUs that other software read, so that SEFAZ will only hand them over one by one.

/** SEFAZ keeps a document for this long. */
const KEPT_MS = 90 * 86_400_000;

export async function noteGap({ tx, now }: Work, filial_id: number, primeiro: number, ultimo: number): Promise<void> {
  await tx
    .insertInto('lacunas_sefaz')
    .values({ filial_id, primeiro, ultimo, notada_em: now })
    .onConflict((conflict) =>
      conflict
        .columns(['filial_id', 'primeiro'])
        .doUpdateSet({ ultimo: sql`greatest(lacunas_sefaz.ultimo, excluded.ultimo)`, notada_em: now }),
    )
    .execute();
}

async function dropLastOfGap({ tx }: Work, filial_id: number, nsu: number): Promise<void> {
  await tx
    .deleteFrom('lacunas_sefaz')
    .where((gap) => gap.and({ filial_id, primeiro: nsu, ultimo: nsu }))
    .execute();
  await tx
    .updateTable('lacunas_sefaz')
    .set({ ultimo: nsu - 1 })
    .where((gap) => gap.and({ filial_id, ultimo: nsu }))
    .execute();
}

/**
 * Asks for a store's missing documents, from the newest, until this hour's share is spent. Tells whether SEFAZ blocked
 * the store. Any other failure leaves the gap for the next turn, and must not hold up the new documents.
 */
export async function fillGaps(caller: Caller, actor: Actor): Promise<{ blocked: boolean }> {
  const { runtime, store, stop } = caller;
  const { filial_id } = store;
  await runtime.database
    .deleteFrom('lacunas_sefaz')
    .where('filial_id', '=', filial_id)
    .where('notada_em', '<', later(runtime.clock(), -KEPT_MS))
    .execute();
  const newest = runtime.database
    .selectFrom('lacunas_sefaz')
    .select('ultimo')
    .where('filial_id', '=', filial_id)
    .orderBy('ultimo', 'desc')
    .limit(1);

  while (!stop?.aborted) {
    const nsu = (await newest.executeTakeFirst())?.ultimo;
    if (nsu === undefined) break;
    const reply = await countSingleQuery(caller, GAP_QUERIES_AN_HOUR)
      .then(() => askDistribution(caller, { nsu }))
      .catch((error: unknown) => void refusalOrThrow(error));
    if (reply?.cStat === MISUSE) return { blocked: true };
    if (!reply || ![DOCUMENTS, NOTHING_NEW, NSU_TOO_HIGH].includes(reply.cStat ?? '')) break;
    await transact(runtime, actor, async (work) => {
      for (const delivered of reply.documents) await keepDocument(work, store, { ...delivered, nsu: String(nsu) });
      await dropLastOfGap(work, filial_id, nsu);
    });
  }
  return { blocked: false };
}
