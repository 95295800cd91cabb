import { moveStock } from '@webgestor/inventory/server';
import { among, insertRows, type Work } from '@webgestor/platform/server';
import { lockStores } from '@webgestor/stores/server';
import type { Sale } from './sale.ts';
import { addToSummaries } from './summaries.server.ts';

/** Cancels sales, recorded or still to come, and names those that were not cancelled already. */
export async function cancelSales(
  work: Work,
  sales: readonly Pick<Sale, 'documento' | 'filial_id'>[],
): Promise<Set<string>> {
  const { tx, now } = work;
  if (sales.length === 0) return new Set();
  await lockStores(
    tx,
    sales.map(({ filial_id }) => filial_id),
  );
  const noted = await insertRows(
    tx,
    'vendas_canceladas',
    sales.map(({ documento }) => ({ documento, recebida_em: now })),
  )
    .onConflict((conflict) => conflict.doNothing())
    .returning('documento')
    .execute();
  const documents = noted.map(({ documento }) => documento);

  const recorded = await tx
    .updateTable('vendas')
    .set({ cancelado: true })
    .where(among('documento', documents))
    .returning('venda_id')
    .execute();
  const ids = recorded.map(({ venda_id }) => venda_id);
  const lines = await tx
    .selectFrom('vendas as v')
    .innerJoin('itens_venda as i', 'i.venda_id', 'v.venda_id')
    .select([
      'v.filial_id',
      'i.produto_id',
      'v.venda_data_hora',
      'v.documento as document',
      'i.linha as line',
      'i.itemvend_quant as quantity',
    ])
    .where(among('v.venda_id', ids))
    .execute();
  await moveStock(work, {
    reversed: lines.map((line) => ({ ...line, kind: 'sale', at: line.venda_data_hora.toISOString() })),
  });
  await addToSummaries(tx, ids, -1);
  return new Set(documents);
}
