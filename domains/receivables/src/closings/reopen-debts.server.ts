import { refusal } from '@webgestor/contract';
import { among, type Database } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { closingsContract } from './closings.contract.ts';
import { auditClosing, lockOpenClosing, type NamedClosing } from './find-closing.server.ts';

/** Returns some of a closing's debts to open, and counts them. */
async function release(tx: Database, closingId: number, which: RawBuilder<boolean>): Promise<number> {
  const { numUpdatedRows } = await tx
    .updateTable('debitos')
    .set({ fechamento_conv_id: null, valor_faturado: null })
    .where('fechamento_conv_id', '=', closingId)
    .where(which)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

async function cancelClosing(work: Work, closing: NamedClosing): Promise<void> {
  const { tx, now } = work;
  await release(tx, closing.fechamento_conv_id, sql`true`);
  await tx
    .updateTable('fechamentos_convenio')
    .set({ cancelado_em: now })
    .where('fechamento_conv_id', '=', closing.fechamento_conv_id)
    .execute();
  await auditClosing(work, 'cancelar', closing);
}

const cancel = handle(closingsContract.cancel, async ({ fechamento }, work) => {
  await cancelClosing(work, await lockOpenClosing(work, fechamento));
  return { msg: 'Fechamento cancelado com sucesso!' };
});

const removeItems = handle(closingsContract.removeItems, async ({ fechamento, selecionados }, work) => {
  const { tx } = work;
  const closing = await lockOpenClosing(work, fechamento);
  const ids = [...new Set(selecionados.map(({ fichario_id, crediario_id }) => fichario_id ?? crediario_id ?? 0))];
  if ((await release(tx, fechamento, among('debito_id', ids))) < ids.length)
    throw refusal('not-in-closing', 'Um dos itens não está mais neste fechamento. Nada foi excluído.', { status: 409 });
  const leftInCredit = sql<boolean>`cliente_id in (
    select cliente_id
    from debitos
    where fechamento_conv_id = ${fechamento}
    group by 1
    having sum(valor_faturado) <= 0)`;
  await release(tx, fechamento, leftInCredit);

  const { total } = await tx
    .selectFrom('debitos')
    .select(sql<string | null>`sum(valor_faturado)`.as('total'))
    .where('fechamento_conv_id', '=', fechamento)
    .executeTakeFirstOrThrow();
  if (total === null) {
    await cancelClosing(work, closing);
    return { msg: 'O fechamento ficou sem itens e foi cancelado.', valor_fechamento: '0.00', cancelado: true };
  }
  await tx
    .updateTable('fechamentos_convenio')
    .set({ valor_fechamento: total })
    .where('fechamento_conv_id', '=', fechamento)
    .execute();
  await auditClosing(work, 'alterar', closing, { after: { valor_fechamento: total, debitos_retirados: ids } });
  return { msg: 'Os itens voltaram para a conta dos clientes.', valor_fechamento: total, cancelado: false };
});

export const reopeningRoutes = [cancel, removeItems];
