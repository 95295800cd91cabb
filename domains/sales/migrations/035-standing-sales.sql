-- The sales, returns and outgoing NF-e that were not cancelled.
create view vendas_vigentes as
select * from vendas where not cancelado;

create view devolucoes_vigentes as
select * from devolucoes where not cancelado;

create view notas_saida_vigentes as
select * from notas_saida where not cancelado;

-- The lines of standing sales, with the columns of `linhas_devolvidas`.
create view linhas_vendidas as
select v.venda_id, null::bigint as devolucao_id, v.filial_id, v.dia, v.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
  v.delivery, v.farmacia_popular, i.produto_id, i.cfop, i.itemvend_quant as quantidade, i.total_tabela,
  i.itemvend_total as receita, i.custo_medio, i.custo_ultima_compra, i.comissao
from vendas_vigentes v
join itens_venda i using (venda_id);
comment on column linhas_vendidas.devolucao_id is 'nullable';
comment on column linhas_vendidas.vendedor_id is 'nullable';
comment on column linhas_vendidas.cliente_id is 'nullable';
comment on column linhas_vendidas.convenio_id is 'nullable';
comment on column linhas_vendidas.cfop is 'nullable';
comment on column linhas_vendidas.custo_medio is 'nullable';
comment on column linhas_vendidas.custo_ultima_compra is 'nullable';
