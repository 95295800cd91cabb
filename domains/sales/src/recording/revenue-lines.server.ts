import { MOVEMENT_RANK } from '@webgestor/core';
import { sql } from 'kysely';

/** The lines of returns: negative, on their own date, and with the seller and client of their sale when that is known. */
export const RETURNED_LINES = sql`
  select d.venda_id, d.devolucao_id, d.filial_id, d.dia, d.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
         coalesce(v.delivery, false), coalesce(v.farmacia_popular, false), r.produto_id, i.cfop, -r.quantidade,
         -coalesce(round(i.total_tabela * r.quantidade / nullif(i.itemvend_quant, 0), 2), r.valor), -r.valor, -m.valor,
         -coalesce(round(i.custo_ultima_compra * r.quantidade / nullif(i.itemvend_quant, 0), 2), m.valor), -r.comissao
  from devolucoes_vigentes d
  join itens_devolucao r using (devolucao_id)
  left join vendas v on v.venda_id = d.venda_id
  left join itens_venda i on i.venda_id = d.venda_id and i.linha = r.linha_venda
  left join movimentos m on (m.filial_id, m.produto_id, m.instante, m.ordem, m.documento, m.linha)
    = (d.filial_id, r.produto_id, d.instante, ${sql.lit(MOVEMENT_RANK.customerReturn)}, d.documento, r.linha)`;

/** Every line that makes revenue, as a query to select from. A return's has a `devolucao_id`. */
export const REVENUE_LINES = sql`table linhas_vendidas union all ${RETURNED_LINES}`;
