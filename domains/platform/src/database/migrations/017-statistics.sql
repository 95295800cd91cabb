-- The lines of standing returns as the summaries count them: negative, and with what their sales tell about them.
create table linhas_devolvidas (
  venda_id bigint,
  devolucao_id bigint not null,
  filial_id integer not null,
  dia date not null,
  hora smallint not null,
  vendedor_id integer,
  cliente_id integer,
  convenio_id integer,
  delivery boolean not null,
  farmacia_popular boolean not null,
  produto_id integer not null,
  cfop text,
  quantidade numeric(18, 4) not null,
  total_tabela numeric(14, 2) not null,
  receita numeric(14, 2) not null,
  custo_medio numeric(16, 2),
  custo_ultima_compra numeric(16, 2),
  comissao numeric(14, 2) not null
);
create index on linhas_devolvidas (devolucao_id);
create index on linhas_devolvidas (venda_id);
create index on linhas_devolvidas (dia);

-- Each line counts once in every cut, in its day's row and in its month's. A month goes by its first day.
create table resumo_vendas (
  corte text collate "C" not null check (corte in ('loja', 'hora', 'vendedor_id', 'convenio_id')),
  mensal boolean not null,
  dia date not null,
  filial_id integer not null,
  -- The hour, the seller or the agreement; 0 where there is none.
  chave integer not null,
  linhas integer not null,
  vendas integer not null,
  quantidade numeric(18, 4) not null,
  total_tabela numeric(16, 2) not null,
  receita numeric(16, 2) not null,
  custo_medio numeric(16, 2) not null,
  custo_ultima_compra numeric(16, 2) not null,
  comissao numeric(16, 2) not null,
  -- Parts of `receita`.
  sem_custo numeric(16, 2) not null,
  devolvido numeric(16, 2) not null,
  de_delivery numeric(16, 2) not null,
  de_farmacia_popular numeric(16, 2) not null,
  primary key (corte, mensal, dia, filial_id, chave)
);

-- The whole network's sales of a product are the sum of its rows in every `faixa`.
create table resumo_produtos (
  mensal boolean not null,
  dia date not null,
  produto_id integer not null,
  -- 0, or the id of a store that wrote while another was writing to 0.
  faixa integer not null,
  linhas integer not null,
  vendas integer not null,
  quantidade numeric(18, 4) not null,
  total_tabela numeric(16, 2) not null,
  receita numeric(16, 2) not null,
  custo_medio numeric(16, 2) not null,
  custo_ultima_compra numeric(16, 2) not null,
  sem_custo numeric(16, 2) not null,
  primary key (mensal, dia, produto_id, faixa)
);

create table resumo_pagamentos (
  mensal boolean not null,
  dia date not null,
  filial_id integer not null,
  forma text not null,
  pagamentos integer not null,
  valor numeric(16, 2) not null,
  primary key (mensal, dia, filial_id, forma)
);

-- With no rows, the classes are A 50, B 30 and C 20.
create table classes_abc (
  posicao smallint primary key check (posicao between 1 and 3),
  classe text not null unique check (classe ~ '^[A-Z]$'),
  valor numeric(5, 2) not null check (valor between 0 and 100)
);

comment on table classes_abc is 'classes da curva ABC';

-- For the income statement.
create index on movimentos (filial_id, instante) where tipo = 'writeOff';

-- For the statistics that read the lines of a few days of every store.
create index on vendas (dia);

-- The sales that are already stored came as receipts: they have no seller, agreement, delivery, commission or return.
create temporary table linhas_anteriores as
select mensal, periodo as dia, venda_id, filial_id, hora, farmacia_popular, produto_id, itemvend_quant as quantidade,
       i.total_tabela, itemvend_total as receita, coalesce(custo_medio, 0) as custo_medio,
       coalesce(custo_ultima_compra, 0) as custo_ultima_compra,
       case when custo_medio is null then itemvend_total else 0 end as sem_custo
from vendas v join itens_venda i using (venda_id),
  lateral (values (false, dia), (true, date_trunc('month', dia::timestamp)::date)) periods (mensal, periodo)
where not cancelado;

insert into resumo_vendas
select corte, mensal, dia, filial_id, chave, count(*), count(distinct venda_id), sum(quantidade), sum(total_tabela),
       sum(receita), sum(custo_medio), sum(custo_ultima_compra), 0, sum(sem_custo), 0, 0,
       coalesce(sum(receita) filter (where farmacia_popular), 0)
from linhas_anteriores, lateral (values ('loja', 0), ('hora', hora), ('vendedor_id', 0), ('convenio_id', 0)) cuts (corte, chave)
group by 1, 2, 3, 4, 5;

insert into resumo_produtos
select mensal, dia, produto_id, 0, count(*), count(distinct venda_id), sum(quantidade), sum(total_tabela), sum(receita),
       sum(custo_medio), sum(custo_ultima_compra), sum(sem_custo)
from linhas_anteriores group by 1, 2, 3;

drop table linhas_anteriores;

insert into resumo_pagamentos
select mensal, periodo, filial_id, forma, count(*), sum(valor)
from vendas join pagamentos_venda using (venda_id),
  lateral (values (false, dia), (true, date_trunc('month', dia::timestamp)::date)) periods (mensal, periodo)
where not cancelado group by 1, 2, 3, 4;
