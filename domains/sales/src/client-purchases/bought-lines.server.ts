import { sql } from 'kysely';

/** Standing sales with their client, who may have been registered only after giving their tax id at the till. */
const CLIENTS_SALES = sql`
  select cliente_id, venda_id, venda_nota_id, filial_id, dia, venda_data_hora
  from vendas_vigentes
  where cliente_id is not null
  union all
  select c.cliente_id, venda_id, venda_nota_id, v.filial_id, dia, venda_data_hora
  from vendas_vigentes v
  join clientes c on c.cli_cpf = v.cpf_cupom
  where v.cliente_id is null`;

/** Each line that a client bought, with the units and the value that came back. */
export const BOUGHT_LINES = sql`
  select sale.*, i.linha, i.produto_id, itemvend_quant as quantidade, itemvend_total as valor,
    coalesce(devolvido, 0) as devolvido, coalesce(valor_devolvido, 0) as valor_devolvido
  from (${CLIENTS_SALES}) sale
  join itens_venda i using (venda_id)
  cross join lateral (
    select sum(r.quantidade) as devolvido, sum(r.valor) as valor_devolvido
    from devolucoes_vigentes d
    join itens_devolucao r using (devolucao_id)
    where d.venda_id = i.venda_id and r.linha_venda = i.linha) returned`;
