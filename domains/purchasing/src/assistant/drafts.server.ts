import { notFound } from '@webgestor/contract';
import { among, type Database } from '@webgestor/database';
import { requireStore, type Stored, type Work } from '@webgestor/server';
import type { DraftKey } from './assistant.contract.ts';

/** The stores that an id stands for: 0 is all of the actor's. */
export function storesIn({ actor }: Work, storeId: number): readonly number[] {
  if (storeId > 0) requireStore(actor, storeId);
  return storeId > 0 ? [storeId] : actor.storeIds;
}

/** Whatever changes a session's drafts or quotations takes this lock first. */
export async function lockSession(tx: Database, sessionId: number): Promise<void> {
  await tx
    .selectFrom('sessoes_pedido')
    .select('pedidos_sessao_id')
    .where('pedidos_sessao_id', '=', sessionId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('Sessão de pedido não encontrada. Ela pode ter sido excluída.'));
}

/** Locks the session, and gives a store's draft in it, which it starts if there is none. */
export async function openDraft({ tx, actor }: Work, { sessao_id, filial_id }: DraftKey): Promise<number> {
  requireStore(actor, filial_id);
  await lockSession(tx, sessao_id);
  const { pedido_id } = await tx
    .insertInto('pedidos')
    .values({ sessao_id, filial_id })
    .onConflict((conflict) => conflict.columns(['sessao_id', 'filial_id']).doUpdateSet({ filial_id }))
    .returning('pedido_id')
    .executeTakeFirstOrThrow();
  return pedido_id;
}

export async function lockDraft(work: Work, draftId: number): Promise<Stored<'pedidos'>> {
  const query = work.tx
    .selectFrom('pedidos')
    .selectAll()
    .where('pedido_id', '=', draftId)
    .where(among('filial_id', work.actor.storeIds));
  const read = (): Promise<Stored<'pedidos'>> =>
    query.executeTakeFirstOrThrow(() => notFound('Este pedido foi apagado.'));
  await lockSession(work.tx, (await read()).sessao_id);
  return read();
}
