-- The last three columns find a line in its receipt. A pushed sale may number its lines in another way, so it also
-- gives their values.
create or replace view linhas_vendidas as
select v.venda_id, null::bigint as devolucao_id, v.filial_id, v.dia, v.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
  v.delivery, v.farmacia_popular, i.produto_id, i.cfop, i.itemvend_quant as quantidade, i.total_tabela,
  i.itemvend_total as receita, i.custo_medio, i.custo_ultima_compra, i.comissao, i.subsidio,
  v.venda_data_hora as instante, v.chave as chave_venda, i.linha as linha_venda,
  case when v.origem = 'api' then i.itemvend_total end as valor_enviado
from vendas_vigentes v
join itens_venda i using (venda_id);
comment on column linhas_vendidas.chave_venda is 'nullable';
comment on column linhas_vendidas.valor_enviado is 'nullable';

create or replace view linhas_devolvidas as
select d.venda_id, d.devolucao_id, d.filial_id, d.dia, d.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
  coalesce(v.delivery, false) as delivery, coalesce(v.farmacia_popular, false) as farmacia_popular, r.produto_id, i.cfop,
  -r.quantidade as quantidade,
  -coalesce(round(i.total_tabela * r.quantidade / nullif(i.itemvend_quant, 0), 2), r.valor) as total_tabela,
  -r.valor as receita, -m.valor as custo_medio,
  -coalesce(round(i.custo_ultima_compra * r.quantidade / nullif(i.itemvend_quant, 0), 2), m.valor)
    as custo_ultima_compra,
  -r.comissao as comissao, 0.00 as subsidio, d.instante, v.chave as chave_venda, r.linha_venda,
  case when v.origem = 'api' then i.itemvend_total end as valor_enviado
from devolucoes_vigentes d
join itens_devolucao r using (devolucao_id)
left join vendas v on v.venda_id = d.venda_id
left join itens_venda i on i.venda_id = d.venda_id and i.linha = r.linha_venda
left join movimentos m on (m.filial_id, m.produto_id, m.instante, m.tipo, m.documento, m.linha)
  = (d.filial_id, r.produto_id, d.instante, 'customerReturn', d.documento, r.linha);
comment on column linhas_devolvidas.chave_venda is 'nullable';
comment on column linhas_devolvidas.linha_venda is 'nullable';
comment on column linhas_devolvidas.valor_enviado is 'nullable';

-- For the income statement.
create index on vendas (filial_id, dia) include (frete) where frete <> 0 and not cancelado;

-- The sales that were cancelled, each with when that became known.
create view vendas_desfeitas as
select venda_id, filial_id, dia, nf_id, venda_nota_id, cancelada_em
from vendas v,
lateral (select min(recebida_em) as cancelada_em from vendas_canceladas where documento in (v.documento, v.chave)) told
where cancelado and cancelada_em is not null;
comment on column vendas_desfeitas.nf_id is 'nullable';
