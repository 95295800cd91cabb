import { sql } from 'kysely';

/** A sale as it is listed, from `v` (the sale), `f` (its store) and `s` (its seller). */
export const LISTED_SALE = sql`
  v.venda_id, v.venda_nota_id, v.nf_id, coalesce(s.vendedor, 'Não informado') as vendedor, v.venda_data_hora,
  v.receita as venda_total, v.receita - v.subsidio + v.frete as venda_recebido, v.filial_id, f.fantasia, f.fuso,
  case when v.cancelado then 'Sim' else 'Não' end as cancelado`;
