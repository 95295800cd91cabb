import { notFound, pluck } from '@webgestor/contract';
import { toLocalTime } from '@webgestor/core';
import { type Area, audit, handle, type Work } from '@webgestor/server';
import { findRefills } from './find-refills.server.ts';
import { refillsContract, refillsScreen } from './refills.contract.ts';

const list = handle(refillsContract.list, async ({ filial_id, prazo = 'semana', pagina = 1, porPagina = 10 }, work) => {
  const refills = await findRefills(work, filial_id ? [filial_id] : work.actor.storeIds, prazo);
  const { sem_duracao } = await work.tx
    .selectFrom('produtos')
    .select(({ fn }) => fn.countAll<number>().as('sem_duracao'))
    .where((product) => product.and({ uso_continuo: true, prod_ativo: true }))
    .where((product) => product.or([product('duracao', 'is', null), product('duracao', '=', 0)]))
    .executeTakeFirstOrThrow();
  const uncalled = refills.filter(({ avisado_em }) => !avisado_em);
  return {
    lista: refills.slice((pagina - 1) * porPagina, pagina * porPagina),
    total: refills.length,
    por_avisar: new Set(pluck(uncalled, 'cliente_id')).size,
    sem_duracao,
  };
});

async function auditCall(work: Work, action: string, clientId: number, storeId: number): Promise<void> {
  const { cliente } = await work.tx
    .selectFrom('clientes')
    .select('cliente')
    .where('cliente_id', '=', clientId)
    .where('anonimizado_em', 'is', null)
    .forShare()
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado.'));
  await audit(work, {
    action,
    entity: 'clientes',
    record: clientId,
    storeId,
    permission: refillsScreen.name,
    description: `Aviso de recompra a ${cliente}`,
  });
}

const mark = handle(refillsContract.mark, async ({ cliente_id, filial_id }, work) => {
  const { tx, now, actor } = work;
  const { fuso } = await tx
    .selectFrom('filiais')
    .select('fuso')
    .where('filial_id', '=', filial_id)
    .executeTakeFirstOrThrow();
  await auditCall(work, 'marcar', cliente_id, filial_id);
  await tx
    .insertInto('avisos_recompra')
    .values({ cliente_id, filial_id, dia: toLocalTime(now, fuso).date, usuario: actor.name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { msg: 'Cliente marcado como avisado.' };
});

const unmark = handle(refillsContract.unmark, async ({ cliente_id, filial_id, dia }, work) => {
  await auditCall(work, 'desmarcar', cliente_id, filial_id);
  await work.tx
    .deleteFrom('avisos_recompra')
    .where((call) => call.and({ cliente_id, filial_id }))
    .where('dia', '>=', dia)
    .execute();
  return { msg: 'O cliente voltou a ficar por avisar.' };
});

export const refillsArea: Area = { screens: [refillsScreen], routes: [list, mark, unmark] };
