alter table itens_pedido
  -- In percent: that of the product's class, and that after its margin. Null for the plain method.
  add nivel_classe integer,
  add nivel_servico integer,
  -- What it sold before the analysed period, and in how many days.
  add vendido_antes numeric(18, 4) not null default 0,
  add dias_antes integer not null default 0,
  -- The units of the draft's `limite_dias` of sales.
  add limite integer,
  -- The mean and variance of the demand to cover, and the average price at which it sold.
  add previsao double precision,
  add variancia double precision,
  add preco_venda numeric(16, 2),
  -- A budget gave the quantity.
  add orcado boolean not null default false,
  -- It came as a best seller that ran out, so it is listed even with nothing to order.
  add em_falta boolean not null default false;

update itens_pedido i
set nivel_classe = d.nivel_servico, nivel_servico = d.nivel_servico
from pedidos d
where d.pedido_id = i.pedido_id and i.demanda is not null;

alter table pedidos drop nivel_servico, add limite_dias integer;

-- Saving any setting stored them all, so 90 is the old default and not a choice. Any other level holds for every class.
delete from config_pedidos where nome = 'ANALISE_NIVEL_SERVICO' and parametro = '90';
insert into config_pedidos (nome, parametro)
select nome || suffix, parametro
from config_pedidos, unnest(array['_B', '_C']) suffix
where nome = 'ANALISE_NIVEL_SERVICO';
