import { notFound } from '@webgestor/contract';
import { requireStore, type Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';

/** One of the actor's stores. With no id, the head office if it is theirs, and else their first. */
export async function storeOf({ tx, actor }: Work, storeId?: number | null): Promise<Store> {
  if (storeId) requireStore(actor, storeId);
  return tx
    .selectFrom('filiais')
    .selectAll()
    .where('filial_id', 'in', storeId ? [storeId] : [0, ...actor.storeIds])
    .orderBy('is_central', 'desc')
    .orderBy('filial_id')
    .executeTakeFirstOrThrow(() => notFound('Loja não encontrada.'));
}
