import { pluck } from '@webgestor/contract';
import { among, type Database, insertRows } from '@webgestor/database';
import { moveStock } from '@webgestor/inventory/server';
import { reverseClientSales } from '@webgestor/receivables/server';
import type { Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { noteNumbers } from '../numbering/used-numbers.server.ts';
import { changingReturns } from '../returns/post-returns.server.ts';
import type { Sale } from './sale.ts';
import { countKits } from './sold-goods.server.ts';
import { storeClocks } from './store-clocks.server.ts';
import { addToSummary } from './daily-summary.server.ts';

/** Those of these documents and keys whose cancellation has arrived. */
export async function cancelledAmong(tx: Database, names: readonly string[]): Promise<Set<string>> {
  const noted = await tx.selectFrom('vendas_canceladas').select('documento').where(among('documento', names)).execute();
  return new Set(pluck(noted, 'documento'));
}

async function returnGoods(work: Work, saleIds: readonly number[]): Promise<void> {
  const lines = await work.tx
    .selectFrom('vendas_vigentes as v')
    .innerJoin('itens_venda as i', 'i.venda_id', 'v.venda_id')
    .select([
      'v.filial_id',
      'i.produto_id',
      'v.venda_data_hora',
      'v.documento as document',
      'i.linha as line',
      'i.itemvend_quant as quantity',
    ])
    .where(among('v.venda_id', saleIds))
    .execute();
  await moveStock(work, {
    reversed: lines.map((line) => ({ ...line, kind: 'sale', at: line.venda_data_hora.toISOString() })),
  });
}

/** Takes sales out of stock, clients' accounts and the summary, then lets `change` alter their rows. */
async function withdraw(work: Work, saleIds: readonly number[], change: () => Promise<unknown>): Promise<void> {
  const { tx, now } = work;
  const sales = await tx
    .selectFrom('vendas_vigentes')
    .select(['venda_id', 'filial_id'])
    .where(among('venda_id', saleIds))
    .where('cliente_id', 'is not', null)
    .execute();
  const momentAt = await storeClocks(tx);
  await changingReturns(work, among('venda_id', saleIds), async () => {
    await returnGoods(work, saleIds);
    await reverseClientSales(
      work,
      sales.map(({ venda_id, filial_id }) => ({ venda_id, at: now, dia: momentAt(filial_id, now).dia })),
    );
    await addToSummary(tx, { sales: saleIds }, -1);
    await change();
  });
}

/** Cancels the standing sales that go by these documents or keys. */
export async function applyCancellations(work: Work, names: readonly string[]): Promise<void> {
  const { tx } = work;
  if (names.length === 0) return;
  const standing = await tx
    .selectFrom('vendas_vigentes')
    .select('venda_id')
    .where(sql<boolean>`(${among('documento', names)} or ${among('chave', names)})`)
    .execute();
  const ids = pluck(standing, 'venda_id');
  if (ids.length === 0) return;
  await withdraw(work, ids, () =>
    tx.updateTable('vendas').set({ cancelado: true }).where(among('venda_id', ids)).execute(),
  );
  await countKits(work, ids);
  await addToSummary(tx, { sales: ids }, 1);
}

/** Cancels sales, recorded or still to come, by document or by key, and gives the names that were new. */
export async function cancelSales(
  work: Work,
  sales: readonly Pick<Sale, 'documento' | 'filial_id'>[],
): Promise<Set<string>> {
  const { tx, now } = work;
  if (sales.length === 0) return new Set();
  await lockStores(tx, pluck(sales, 'filial_id'));
  const noted = await insertRows(
    tx,
    'vendas_canceladas',
    sales.map(({ documento }) => ({ documento, recebida_em: now })),
  )
    .onConflict((conflict) => conflict.doNothing())
    .returning('documento')
    .execute();
  const names = pluck(noted, 'documento');
  await noteNumbers(tx, names);
  await applyCancellations(work, names);
  return new Set(names);
}

/** Removes the XML copies of sales that their store has now pushed. The ledger keeps their reversed movements. */
export async function discardCopies(work: Work, saleIds: readonly number[]): Promise<void> {
  if (saleIds.length === 0) return;
  await withdraw(work, saleIds, async () => {
    for (const table of ['pagamentos_venda', 'itens_venda', 'vendas'] as const)
      await work.tx.deleteFrom(table).where(among('venda_id', saleIds)).execute();
  });
}
