import { forbidden, refusal } from '@webgestor/contract';
import { among, type Database } from '@webgestor/database';
import { audit, canUseStore, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { lockSettings, readSettings } from '../settings/settings.server.ts';
import { assistantContract, type OrderSession } from './assistant.contract.ts';
import { lockSession } from './drafts.server.ts';

const SHOWN = 100;

/** The sessions with a draft in one of these stores, or with none at all. Only those stores count in the status. */
async function sessionsOf(tx: Database, storeIds: readonly number[]): Promise<OrderSession[]> {
  const mine = sql`sessao_id = s.pedidos_sessao_id and ${among('filial_id', storeIds)}`;
  const { rows } = await sql<OrderSession>`
    select s.*, (select fuso from filiais where is_central) as fuso,
           case
             when exists (select from pedidos join itens_pedido using (pedido_id)
               where ${mine} and pedido_qtpedido > 0) then 'Em andamento'
             when exists (select from ordens_compra where ${mine}) then 'Confirmada'
             else 'Nova'
           end as status
    from sessoes_pedido s
    where exists (select from pedidos where ${mine})
      or not exists (select from pedidos where sessao_id = s.pedidos_sessao_id)
    order by pedidos_sessao_id desc limit ${SHOWN}`.execute(tx);
  return rows;
}

export async function createSession(work: Work): Promise<{ pedidos_sessao_id: number }> {
  const { tx, actor, now } = work;
  await lockSettings(tx);
  const open = (await sessionsOf(tx, actor.storeIds)).find(({ status }) => status !== 'Confirmada');
  if (open && (await readSettings(tx)).ANALISE_MULTIPLOS_PEDIDOS === 'N') {
    const message = `A sessão ${open.pedidos_sessao_id} ainda está aberta. Conclua-a, exclua-a ou permita várias sessões em Configurar.`;
    throw refusal('session-open', message, { status: 409 });
  }
  return tx
    .insertInto('sessoes_pedido')
    .values({ dt_inicio: now, usuario: actor.name })
    .returning('pedidos_sessao_id')
    .executeTakeFirstOrThrow();
}

const remove = handle(assistantContract.removeSession, async ({ sessao_id }, work) => {
  const { tx, actor } = work;
  await lockSession(tx, sessao_id);
  const drafts = await tx.selectFrom('pedidos').select('filial_id').where('sessao_id', '=', sessao_id).execute();
  if (drafts.some(({ filial_id }) => !canUseStore(actor, filial_id)))
    throw forbidden('Esta sessão tem pedidos de lojas a que você não tem acesso.');
  await tx.deleteFrom('sessoes_pedido').where('pedidos_sessao_id', '=', sessao_id).execute();
  await audit(work, {
    action: 'excluir',
    entity: 'sessoes_pedido',
    record: sessao_id,
    description: `Sessão ${sessao_id}`,
  });
  return { msg: 'Sessão removida com sucesso!' };
});

export const sessionRoutes = [
  handle(assistantContract.sessions, async (_input, { tx, actor }) => ({
    lista: await sessionsOf(tx, actor.storeIds),
  })),
  handle(assistantContract.createSession, (_input, work) => createSession(work)),
  remove,
];
