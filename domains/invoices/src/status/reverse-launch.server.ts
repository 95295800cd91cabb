import {
  forgetInvoiceCeilings,
  forgetLessons,
  learnLessons,
  type Lesson,
  lockCatalog,
  undoInvoicePrices,
} from '@webgestor/catalog/server';
import { notFound, refusal } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { among } from '@webgestor/database';
import { moveStock, undoReceiptByInvoice } from '@webgestor/inventory/server';
import { reverseBills } from '@webgestor/payables/server';
import { audit, handle, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { awaitingStore } from '../launch/unlaunchable.ts';
import { lockLinkedStores, movementsOfLaunches, settleLinks } from '../links/settle-links.server.ts';
import { withdrawExtrasOf } from '../receiving/apply-receiving.server.ts';
import { unpairExtras } from '../receiving/extras.server.ts';
import { keepingCreditCovered } from '../receiving/used-credit.server.ts';
import { forgetTaxClasses } from '../tax-classes/tax-classes.server.ts';
import { statusContract } from './status.contract.ts';

export type Launch = Stored<'notas'> & Pick<Stored<'notas_recebidas'>, 'nota_fiscal' | 'emitente' | 'valor_total'>;

/** Takes the locks of a launch, in a launch's order. A second deletion waits here, then is refused. */
export async function lockLaunch({ tx, actor }: Work, id: number): Promise<Launch & { awaitsStore: boolean }> {
  const query = tx
    .selectFrom('notas as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .selectAll('n')
    .select(['r.nota_fiscal', 'r.emitente', 'r.valor_total'])
    .select(sql<boolean>`exists (select from notas_pendentes where cab_nota_id = n.cab_nota_id)`.as('awaitsStore'))
    .where('n.cab_nota_id', '=', id)
    .where(among('n.filial_id', actor.storeIds));
  const { filial_id, chave } = await query.executeTakeFirstOrThrow(() => notFound('Nota não encontrada.'));
  await lockLinkedStores(tx, [filial_id], [chave]);
  await lockCatalog(tx);
  const launch = await query.executeTakeFirstOrThrow();
  if (launch.excluida_em) throw refusal('already-deleted', 'Esta nota já foi excluída.', { status: 409 });
  return launch;
}

/** Other launches may have taught the same, or something else before this one did, so they teach it again. */
async function forgetWhatItTaught(work: Work, { cab_nota_id, chave, fornecedor_id }: Launch): Promise<void> {
  const { tx } = work;
  await forgetLessons(tx, chave);
  await forgetInvoiceCeilings(work, chave);
  await forgetTaxClasses(work, chave);
  const { rows } = await sql<Omit<Lesson, 'line' | 'factor'> & { licao: Pick<Lesson, 'line' | 'factor'> }>`
    with deleted as (select produto_id, licao -> 'line' ->> 'code' as code from itens_nota
      where cab_nota_id = ${cab_nota_id})
    select * from (
      select distinct on (n.fornecedor_id, i.produto_id, (i.licao -> 'line') - array['quantity', 'taxedQuantity'])
        n.cab_nota_id, n.fornecedor_id, i.produto_id, n.chave as documento, i.licao
      from notas n join itens_nota i using (cab_nota_id)
      where n.excluida_em is null and i.licao is not null
        and (i.produto_id in (select produto_id from deleted)
          or n.fornecedor_id = ${fornecedor_id} and i.licao -> 'line' ->> 'code' in (select code from deleted))
      order by n.fornecedor_id, i.produto_id, (i.licao -> 'line') - array['quantity', 'taxedQuantity'],
        n.cab_nota_id desc) latest
    order by cab_nota_id`.execute(tx);
  await learnLessons(
    tx,
    rows.map(({ fornecedor_id, produto_id, documento, licao }) => ({ fornecedor_id, produto_id, documento, ...licao })),
  );
}

/** Takes a launch out of the stock and of the catalogue's memory. Its bills and prices are the caller's to deal with. */
export async function withdrawLaunch(work: Work, launch: Launch): Promise<void> {
  const { cab_nota_id, chave } = launch;
  await unpairExtras(work, cab_nota_id);
  await work.tx.updateTable('notas').set({ excluida_em: work.now }).where('cab_nota_id', '=', cab_nota_id).execute();
  await forgetWhatItTaught(work, launch);
  await moveStock(work, { reversed: await movementsOfLaunches(work.tx, [cab_nota_id]) });
  await withdrawExtrasOf(work, chave);
  await undoReceiptByInvoice(work, chave);
  await work.callbacks.returnNoteWithdrawn(work, chave, launch.filial_id);
}

/** The one way to undo a launch. The invoice goes back to the inbox, and what followed its goods is costed again. */
async function reverseLaunch(work: Work, launch: Launch): Promise<{ msg: string }> {
  const { cab_nota_id, filial_id, chave } = launch;
  await reverseBills(work, cab_nota_id);
  await undoInvoicePrices(work, chave, `Exclusão da nota ${launch.nota_fiscal}`);
  await keepingCreditCovered(work, chave, async () => {
    await withdrawLaunch(work, launch);
    await settleLinks(work, chave);
  });
  const description = `Nota ${launch.nota_fiscal} de ${launch.emitente}, ${formatMoney(launch.valor_total)}`;
  await audit(work, { action: 'excluir', entity: 'notas', record: cab_nota_id, storeId: filial_id, description });
  return { msg: 'Nota excluída com sucesso, aguarde a exclusão local' };
}

export const reversalRoutes = [
  handle(statusContract.remove, async ({ chave_id }, work) => {
    const launch = await lockLaunch(work, chave_id);
    if (launch.awaitsStore) throw awaitingStore();
    return reverseLaunch(work, launch);
  }),

  handle(statusContract.cancel, async ({ chave_id }, work) => {
    const launch = await lockLaunch(work, chave_id);
    if (!launch.awaitsStore) {
      const message = 'A loja já confirmou esta nota. Para desfazê-la, exclua-a em Consultar Status NFe.';
      throw refusal('already-confirmed', message, { status: 409 });
    }
    return reverseLaunch(work, launch);
  }),
];
