import { type BooksCheck, findDifferences } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { summaryDifferences } from './summaries.server.ts';

const WRONG_TOTALS = sql`
  select documento from vendas v
  left join (select venda_id, sum(itemvend_total) as receita from itens_venda group by 1) i using (venda_id)
  where v.receita is distinct from i.receita`;

const WRONG_MOVEMENTS = sql`
  select documento, linha
  from (select v.documento, v.filial_id, v.venda_data_hora, i.* from vendas v join itens_venda i using (venda_id) where not v.cancelado) i
  full join (select * from movimentos where tipo = 'sale') m using (documento, linha)
  where (i.filial_id, i.produto_id, i.venda_data_hora, i.itemvend_quant, i.custo_medio, i.custo_ultima_compra)
    is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade, -m.valor, coalesce(round(m.ultimo_custo * m.quantidade, 2), -m.valor))`;

export const checkSales: BooksCheck = async (tx) => ({
  totals: await tx
    .selectFrom('vendas as v')
    .innerJoin('itens_venda as i', 'i.venda_id', 'v.venda_id')
    .select([
      sql<number>`count(distinct v.venda_id)`.as('sales'),
      sql<string>`coalesce(sum(i.itemvend_total), 0.00)`.as('salesAmount'),
      sql<string>`coalesce(sum(i.custo_medio), 0.00)`.as('costOfSales'),
    ])
    .where('v.cancelado', '=', false)
    .executeTakeFirstOrThrow(),
  differences: [
    ...(await findDifferences(tx, 'Venda com total diferente da soma dos itens', WRONG_TOTALS)),
    ...(await findDifferences(tx, 'Item de venda diferente do seu movimento de estoque', WRONG_MOVEMENTS)),
    ...(await summaryDifferences(tx)),
  ],
});
