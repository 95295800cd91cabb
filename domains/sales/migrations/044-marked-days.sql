-- Statistics read a columnar copy of the sales, which replaces these summaries.
drop table resumo_vendas, resumo_produtos, resumo_pagamentos, linhas_devolvidas;

-- Drawn again whenever the store's day changes. Being random, it also tells a copy of another database from this one's.
alter table resumo_vendas_dia add marca uuid not null default gen_random_uuid();

create or replace view linhas_vendidas as
select v.venda_id, null::bigint as devolucao_id, v.filial_id, v.dia, v.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
  v.delivery, v.farmacia_popular, i.produto_id, i.cfop, i.itemvend_quant as quantidade, i.total_tabela,
  i.itemvend_total as receita, i.custo_medio, i.custo_ultima_compra, i.comissao, i.subsidio,
  v.venda_data_hora as instante
from vendas_vigentes v
join itens_venda i using (venda_id);

-- The lines of standing returns: negative, on their own date, and with what their sale tells when that is known.
create view linhas_devolvidas as
select d.venda_id, d.devolucao_id, d.filial_id, d.dia, d.hora, v.vendedor_id, v.cliente_id, v.convenio_id,
  coalesce(v.delivery, false) as delivery, coalesce(v.farmacia_popular, false) as farmacia_popular, r.produto_id, i.cfop,
  -r.quantidade as quantidade,
  -coalesce(round(i.total_tabela * r.quantidade / nullif(i.itemvend_quant, 0), 2), r.valor) as total_tabela,
  -r.valor as receita, -m.valor as custo_medio,
  -coalesce(round(i.custo_ultima_compra * r.quantidade / nullif(i.itemvend_quant, 0), 2), m.valor)
    as custo_ultima_compra,
  -r.comissao as comissao, 0.00 as subsidio, d.instante
from devolucoes_vigentes d
join itens_devolucao r using (devolucao_id)
left join vendas v on v.venda_id = d.venda_id
left join itens_venda i on i.venda_id = d.venda_id and i.linha = r.linha_venda
left join movimentos m on (m.filial_id, m.produto_id, m.instante, m.tipo, m.documento, m.linha)
  = (d.filial_id, r.produto_id, d.instante, 'customerReturn', d.documento, r.linha);
comment on column linhas_devolvidas.venda_id is 'nullable';
comment on column linhas_devolvidas.vendedor_id is 'nullable';
comment on column linhas_devolvidas.cliente_id is 'nullable';
comment on column linhas_devolvidas.convenio_id is 'nullable';
comment on column linhas_devolvidas.cfop is 'nullable';
comment on column linhas_devolvidas.custo_medio is 'nullable';
comment on column linhas_devolvidas.custo_ultima_compra is 'nullable';

-- With the day, it also finds a register's first and last sale.
drop index vendas_filial_id_caixa_id_idx;
create index on vendas (filial_id, caixa_id, dia);

-- With the store, it finds the sales of a day that has to be copied again.
drop index vendas_dia_idx;
create index on vendas (dia, filial_id);
