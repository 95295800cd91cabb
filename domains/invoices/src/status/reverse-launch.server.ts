import { changePrices, lockCatalog, type PriceChange, removeBarcodes } from '@webgestor/catalog/server';
import { formatMoney } from '@webgestor/core';
import { moveStock, type StockMovement, undoReceiptByInvoice } from '@webgestor/inventory/server';
import { reverseBills } from '@webgestor/payables/server';
import { notFound, refusal } from '@webgestor/platform/contract';
import { among, audit, handle, type Stored, type Work } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { awaitingStore } from '../launch/unlaunchable.ts';
import { statusContract } from './status.contract.ts';

type Launch = Stored<'notas'> & Pick<Stored<'notas_recebidas'>, 'nota_fiscal' | 'emitente' | 'valor_total'>;

/** Takes the locks of a launch, in a launch's order. A second deletion waits here, then is refused. */
async function lockLaunch({ tx, actor }: Work, id: number): Promise<Launch & { awaitsStore: boolean }> {
  const query = tx
    .selectFrom('notas as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .selectAll('n')
    .select(['r.nota_fiscal', 'r.emitente', 'r.valor_total'])
    .select(sql<boolean>`exists (select from notas_pendentes where cab_nota_id = n.cab_nota_id)`.as('awaitsStore'))
    .where('n.cab_nota_id', '=', id)
    .where(among('n.filial_id', actor.storeIds));
  const { filial_id } = await query.executeTakeFirstOrThrow(() => notFound('Nota não encontrada.'));
  await lockStores(tx, [filial_id]);
  await lockCatalog(tx);
  const launch = await query.executeTakeFirstOrThrow();
  if (launch.excluida_em) throw refusal('already-deleted', 'Esta nota já foi excluída.', { status: 409 });
  return launch;
}

async function movementsOf({ tx }: Work, { cab_nota_id, filial_id, entrada, chave }: Launch): Promise<StockMovement[]> {
  const rows = await tx
    .selectFrom('movimentos')
    .select([
      'filial_id',
      'produto_id',
      'tipo as kind',
      'documento as document',
      'linha as line',
      'quantidade as quantity',
    ])
    .where('filial_id', '=', filial_id)
    .where('produto_id', 'in', tx.selectFrom('itens_nota').select('produto_id').where('cab_nota_id', '=', cab_nota_id))
    .where('instante', '=', entrada)
    .where('documento', '=', chave)
    .execute();
  return rows.map((row) => ({ ...row, at: entrada.toISOString() }));
}

/** A price goes back unless it has changed again since, or the product had none: a till must not sell it for nothing. */
async function restorePrices(work: Work, { chave, nota_fiscal }: Launch): Promise<void> {
  const { rows } = await sql<PriceChange>`
    select h.produto_id, h.filial_id, case when not h.anterior_herdado then h.anterior end as price
    from alteracoes_preco a join historico_precos h using (alteracao_id)
    where a.documento = ${chave} and h.campo = 'prod_prvenda' and h.anterior > 0 and not exists (
      select from historico_precos later
      where (later.produto_id, later.filial_id, later.campo) = (h.produto_id, h.filial_id, h.campo)
        and later.alteracao_id > h.alteracao_id)`.execute(work.tx);
  await changePrices(work, { reason: `Exclusão da nota ${nota_fiscal}` }, rows);
}

/** A wrong match is a usual reason to delete a launch, and its barcode would make the same match again. */
async function forgetBarcodes({ tx }: Work, { cab_nota_id }: Launch): Promise<void> {
  const { rows } = await sql<{ gtin: string; produto_id: number }>`
    select gtin_aprendido as gtin, produto_id from itens_nota where cab_nota_id = ${cab_nota_id} and gtin_aprendido is not null`.execute(
    tx,
  );
  await removeBarcodes(tx, rows);
}

/** The one way to undo a launch. The invoice goes back to the inbox, and what followed its goods is costed again. */
async function reverseLaunch(work: Work, launch: Launch): Promise<{ msg: string }> {
  const { cab_nota_id, filial_id } = launch;
  await reverseBills(work, cab_nota_id);
  await work.tx.updateTable('notas').set({ excluida_em: work.now }).where('cab_nota_id', '=', cab_nota_id).execute();
  await restorePrices(work, launch);
  await forgetBarcodes(work, launch);
  await moveStock(work, { reversed: await movementsOf(work, launch) });
  await undoReceiptByInvoice(work, launch.chave);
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
