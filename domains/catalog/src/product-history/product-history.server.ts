import type { StockBatch } from '@webgestor/core';
import { can, countOf, type Database, handle, paged, requireStore } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { COSTS_RIGHT } from '../products/costs.contract.ts';
import { productHistoryContract } from './product-history.contract.ts';

function purchasedLines(tx: Database, storeId: number, productId: number) {
  return tx
    .selectFrom('itens_nota as i')
    .innerJoin('notas as n', 'n.cab_nota_id', 'i.cab_nota_id')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .where('n.filial_id', '=', storeId)
    .where('i.produto_id', '=', productId)
    .where('n.excluida_em', 'is', null);
}

export const productHistoryRoutes = [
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

  handle(productHistoryContract.prices, async ({ produto_id, ...paging }, { tx, actor }) => {
    // A repricing's reason names its filters, and one of them is the markup.
    const reason = can(actor, COSTS_RIGHT.name)
      ? sql`a.motivo`
      : sql`regexp_replace(a.motivo, '^(Precificação[^:]*):.*', '\\1')`;
    const columns = ['alteracao_id', 'filial_id', 'campo', 'anterior', 'novo', 'produto_id'] as const;
    const all = tx
      .selectFrom('historico_precos')
      .select([...columns, sql<number | null>`null::integer`.as('antigo_id')])
      .unionAll(tx.selectFrom('historico_precos_unificados').select([...columns, 'antigo_id']));
    const changes = tx.selectFrom(all.as('h')).where('h.produto_id', '=', produto_id);
    const page = changes
      .innerJoin('alteracoes_preco as a', 'a.alteracao_id', 'h.alteracao_id')
      .innerJoin('filiais as f', 'f.filial_id', 'h.filial_id')
      .leftJoin('usuarios as u', 'u.usuario_id', 'a.usuario_id')
      .select(['a.instante', 'f.fuso', 'f.fantasia', 'h.campo', 'h.anterior', 'h.novo', 'u.usuario'])
      .select(sql<string>`concat('No duplicado ' || h.antigo_id || ': ', ${reason})`.as('motivo'))
      .select(sql<string>`concat_ws('/', h.alteracao_id, h.filial_id, h.campo, h.antigo_id)`.as('chave'))
      .orderBy('h.alteracao_id', 'desc')
      .orderBy('h.filial_id')
      .orderBy('h.antigo_id', 'desc');
    return { lista: await paged(page, paging).execute(), total: await countOf(changes) };
  }),
];
