import { type MergeStep, repoint } from '@webgestor/catalog/server';
import type { Work } from '@webgestor/server';
import { markDays } from './recording/daily-summary.server.ts';

const PRODUCT_TABLES = ['itens_venda', 'itens_cancelados', 'itens_devolucao', 'itens_nota_saida', 'faltas'] as const;

async function repointSaleLines({ tx }: Work, fromId: number, toId: number): Promise<void> {
  const sold = await tx.selectFrom('itens_venda').select('venda_id').where('produto_id', '=', fromId).execute();
  const returned = await tx
    .selectFrom('itens_devolucao')
    .select('devolucao_id')
    .where('produto_id', '=', fromId)
    .execute();
  const documents = {
    sales: sold.map(({ venda_id }) => venda_id),
    returns: returned.map(({ devolucao_id }) => devolucao_id),
  };
  for (const table of PRODUCT_TABLES) await repoint(tx, table, fromId, toId);
  await markDays(tx, documents);
}

export const salesMergeStep: MergeStep = {
  tables: [...PRODUCT_TABLES],
  run: repointSaleLines,
};
