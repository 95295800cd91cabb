import { productHistoryContract } from '@webgestor/catalog/contract';
import type { StockBatch } from '@webgestor/core';
import { countOf, type Database, paged } from '@webgestor/database';
import { handle, requireStore } from '@webgestor/server';
import { sql } from 'kysely';

function purchasedLines(tx: Database, storeId: number, productId: number) {
  return tx
    .selectFrom('itens_nota as i')
    .innerJoin('notas_vigentes as n', 'n.cab_nota_id', 'i.cab_nota_id')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .where('n.filial_id', '=', storeId)
    .where('i.produto_id', '=', productId);
}

/** They fill the product form's tab of purchases. */
export const productPurchaseRoutes = [
  handle(productHistoryContract.purchases, async ({ loja_id, produto_id, pagina, porPagina = 15 }, { tx, actor }) => {
    requireStore(actor, loja_id);
    const lines = purchasedLines(tx, loja_id, produto_id);
    const page = lines
      .innerJoin('fornecedores as f', 'f.fornecedor_id', 'n.fornecedor_id')
      .selectAll('i')
      .select(['n.data_recebimento', 'r.nota_fiscal', 'f.fornecedor'])
      .select(sql<string | null>`round(total_custo / nullif(item_notas_quant, 0), 6)`.as('item_notas_prcompra'))
      .orderBy('n.entrada', 'desc')
      .orderBy('i.cab_nota_id', 'desc')
      .orderBy('i.linha');
    return { retorno: await paged(page, { pagina, porPagina }).execute(), total: await countOf(lines) };
  }),

  handle(productHistoryContract.batches, async ({ nota_fiscal, filial_id, produto_id, cab_nota_id }, { tx }) => {
    const lines = await purchasedLines(tx, filial_id, produto_id)
      .select('i.lotes')
      .where('r.nota_fiscal', '=', nota_fiscal)
      .$if(Boolean(cab_nota_id), (query) => query.where('n.cab_nota_id', '=', cab_nota_id!))
      .orderBy('i.linha')
      .execute();
    const batches = lines.flatMap(({ lotes }) => (lotes ?? []) as StockBatch[]);
    return {
      retorno: batches.map(({ number, quantity, expiresOn }) => ({
        num_lote: number,
        quantidade_compra: quantity,
        validade: expiresOn,
      })),
    };
  }),
];
