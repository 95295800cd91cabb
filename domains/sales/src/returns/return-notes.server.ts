import type { ReturnNote } from '@webgestor/invoices/server';
import type { Work } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { pushedName } from '../recording/sale.ts';
import { discardReturns, postReturns } from './post-returns.server.ts';
import { insertReturns } from './record-returns.server.ts';
import { findSameReturns, FROM_NOTE } from './same-return.server.ts';

function returnWithKey({ tx }: Work, key: string, storeId: number) {
  return tx
    .selectFrom('devolucoes as d')
    .select(['devolucao_id', FROM_NOTE.as('fromNote')])
    .where('chave', '=', key)
    .where('filial_id', '=', storeId)
    .executeTakeFirst();
}

/** Records the customer's return that an NF-e tells, unless the store has pushed it. A note does not say how it was refunded. */
export async function recordReturnNote(
  work: Work,
  { key, filial_id, at, references, lines }: ReturnNote,
): Promise<void> {
  const { tx } = work;
  await lockStores(tx, [filial_id]);
  if (await returnWithKey(work, key, filial_id)) return;
  const given = {
    documento: pushedName('return', filial_id, key),
    chave: key,
    venda_citada: references[0] ?? null,
    at,
    valor_vista: '0',
    conteudo_hash: '',
    lines,
  };
  const [pushed] = await findSameReturns(tx, filial_id, [given], sql`d.chave is null`);
  if (pushed)
    await tx.updateTable('devolucoes').set({ chave: key }).where('devolucao_id', '=', pushed.devolucao_id).execute();
  else await postReturns(work, await insertReturns(work, filial_id, [given]));
}

/** Undoes the return of an NF-e that was cancelled or deleted. One that the store also pushed stays. */
export async function withdrawReturnNote(work: Work, key: string, storeId: number): Promise<void> {
  const stored = await returnWithKey(work, key, storeId);
  if (stored?.fromNote) await discardReturns(work, [stored.devolucao_id]);
  else if (stored) await work.tx.updateTable('devolucoes').set({ chave: null }).where('chave', '=', key).execute();
}
