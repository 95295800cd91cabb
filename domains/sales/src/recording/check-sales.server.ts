import { documentOf, isDocumentOf } from '@webgestor/inventory/server';
import { type BooksCheck, checkFor } from '@webgestor/server';
import { sql } from 'kysely';
import { summaryDifferences } from './daily-summary.server.ts';

const FAULTS = {
  'Venda com total diferente da soma dos itens': sql`
    select documento from vendas v
    left join (
      select venda_id, sum(itemvend_total) as receita, sum(total_tabela) as total_tabela, sum(subsidio) as subsidio
      from itens_venda group by 1) i using (venda_id)
    where (v.receita, v.total_tabela, v.subsidio) <> (coalesce(i.receita, 0), coalesce(i.total_tabela, 0),
      coalesce(i.subsidio, 0))`,

  'Venda com pagamentos diferentes do total': sql`
    select documento from vendas_vigentes v
    left join (select venda_id, sum(valor) as pago from pagamentos_venda group by 1) p using (venda_id)
    where coalesce(p.pago, 0) <> v.receita - v.subsidio + v.frete`,

  'Item de venda diferente do seu movimento de estoque': sql`
    select documento, linha
    from (select v.documento, v.filial_id, v.venda_data_hora, i.* from vendas_vigentes v
      join itens_venda i using (venda_id)) i
    full join (select * from movimentos where tipo = 'sale') m using (documento, linha)
    where (i.filial_id, i.produto_id, i.venda_data_hora, i.itemvend_quant, i.custo_medio, i.custo_ultima_compra)
      is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade, -m.valor,
        coalesce(round(m.ultimo_custo * m.quantidade, 2), -m.valor))`,

  'Devolução com total diferente da soma dos itens': sql`
    select documento from devolucoes d
    where valor is distinct from (select sum(valor) from itens_devolucao r where r.devolucao_id = d.devolucao_id)`,

  'Item de devolução diferente do seu movimento de estoque': sql`
    select documento, linha
    from (select d.documento, d.filial_id, d.instante, r.* from devolucoes_vigentes d
      join itens_devolucao r using (devolucao_id)) r
    full join (select * from movimentos
      where tipo = 'customerReturn' and ${isDocumentOf('pushedReturn')}) m using (documento, linha)
    where (r.filial_id, r.produto_id, r.instante, r.quantidade, r.linha_venda)
      is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade, m.origem_linha)`,

  'Item de nota de saída diferente do seu movimento de estoque': sql`
    select documento, linha
    from (select ${documentOf('outgoingNote', 'chave')} as documento, n.filial_id, n.emissao, i.*
      from notas_saida_vigentes n join itens_nota_saida i using (chave)
          where i.tipo is not null) i
    full join (select * from movimentos
      where tipo in ('supplierReturn', 'transferOut', 'writeOff')
      and ${isDocumentOf('outgoingNote')}) m using (documento, linha)
    where (i.filial_id, i.produto_id, i.emissao, i.tipo, i.quantidade)
      is distinct from (m.filial_id, m.produto_id, m.instante, m.tipo, m.quantidade)`,

  'Venda com total diferente do seu cupom': sql`
    select documento from vendas v join cupons using (chave)
    where v.origem = 'cupom'
      and v.receita + v.frete <> (select sum(valor) from itens_cupom i where i.cupom_id = cupons.cupom_id)`,

  'Débitos que não cabem na sua venda': sql`
    select venda_id from (select venda_id, sum(valor) as valor from debitos group by 1) d join vendas v using (venda_id)
    where d.valor not between 0 and case when v.cancelado then 0 else v.receita + v.frete end`,

  // What a sale left on a card is what the value that was kept earns, and a cancelled sale leaves nothing.
  'Pontos diferentes do que a venda rende': sql`
  select venda_id
  from (
    select venda_id, sum(pontos) as pontos, sum(base) as base, (array_agg(taxa order by ponto_id desc))[1] as taxa
    from pontos where venda_id is not null group by 1) p
  join vendas v using (venda_id)
  where p.pontos <> trunc(p.base * p.taxa) or p.base not between 0 and case when v.cancelado then 0 else v.receita end`,

  'Movimento fora de um caixa': sql`
    select filial_id, caixa_id from vendas
    union select filial_id, caixa_id from devolucoes
    except select filial_id, caixa_id from caixas`,
};

export const checkSales: BooksCheck = async (tx) => {
  const { rows } = await sql<{ sales: number; salesAmount: string; costOfSales: string }>`
    select (select count(*) from vendas_vigentes) as sales,
           coalesce(sum(receita), 0.00) as "salesAmount", coalesce(sum(custo_medio), 0.00) as "costOfSales"
    from (table linhas_vendidas union all table linhas_devolvidas) lines`.execute(tx);
  const { differences } = await checkFor(FAULTS)(tx);
  return { totals: rows[0]!, differences: [...differences, ...(await summaryDifferences(tx))] };
};
