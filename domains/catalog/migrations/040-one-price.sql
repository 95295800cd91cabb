-- An invoice gives the ceiling at its own state's ICMS rate. Null is a typed one, which holds in every state.
alter table produtos add pmc_estado text;
alter table tetos_informados add estado text;
update tetos_informados t set estado = f.estado
from notas n
join filiais f using (filial_id)
where n.chave = t.documento and n.excluida_em is null;
update produtos p set pmc_estado = t.estado
from tetos_informados t
where (t.produto_id, t.pmc, t.pmc_em) = (p.produto_id, p.pmc, p.pmc_em) and t.estado is not null;

-- The highest of the ceilings that it replaced, which a sale that arrives late may have been under.
alter table tetos_cmed add maior_anterior numeric(14, 2);

-- A sale from before a merge may have been of either product, at either's price.
alter table fusoes_produtos add instante timestamptz not null default now();
create index on fusoes_produtos (produto_id);

-- A price that a store inherits never passes its own ceiling, as in core's `priceInStore`. Each `case` spares the
-- ceiling's look-up where there is nothing to cap.
create or replace view precos_vigentes as
select
  produto_id,
  filial_id,
  central_filial_id,
  coalesce(own_venda, case when venda > 0 then least(venda, pmc) end, 0.00) as prod_prvenda,
  coalesce(own_promocao, case when promocao > 0 then least(promocao, pmc) end, 0.00) as prod_prpromocao,
  coalesce(venda, 0.00) as preco_matriz,
  coalesce(own_crediario, case when crediario > 0 then least(crediario, pmc) end, 0.00) as prod_prcrediario,
  coalesce(own_fidelidade, case when fidelidade > 0 then least(fidelidade, pmc) end, 0.00) as prod_prfidelidade,
  padrao_comissao_id,
  desconto_maximo,
  pmc,
  own_venda is null as herdado,
  coalesce(own_venda is null and venda > pmc, false) as limitado
from (
  select
    p.produto_id,
    f.filial_id,
    c.filial_id as central_filial_id,
    own.prod_prvenda as own_venda,
    own.prod_prpromocao as own_promocao,
    own.prod_prcrediario as own_crediario,
    own.prod_prfidelidade as own_fidelidade,
    coalesce(central.prod_prvenda, head.prod_prvenda) as venda,
    coalesce(central.prod_prpromocao, head.prod_prpromocao) as promocao,
    coalesce(central.prod_prcrediario, head.prod_prcrediario) as crediario,
    coalesce(central.prod_prfidelidade, head.prod_prfidelidade) as fidelidade,
    coalesce(own.padrao_comissao_id, central.padrao_comissao_id, head.padrao_comissao_id) as padrao_comissao_id,
    coalesce(own.desconto_maximo, central.desconto_maximo, head.desconto_maximo, 0.00) as desconto_maximo,
    -- The list's ceiling holds unless the product has a later one for this state. Not a join: past eight tables, the
    -- planner stops carrying a query's conditions into the view.
    coalesce((
      select t.pmc from tetos_cmed t
      where (t.produto_id, t.filial_id) = (p.produto_id, f.filial_id)
        and (p.pmc is null or p.pmc_estado <> f.estado or t.pmc_em >= coalesce(p.pmc_em, '-infinity'))), p.pmc) as pmc
  from produtos p
  cross join filiais f
  join centrais c on c.central_id = f.central_id
  left join precos own on own.produto_id = p.produto_id and own.filial_id = f.filial_id
  left join precos central on central.produto_id = p.produto_id and central.filial_id = c.filial_id
  left join precos head on head.produto_id = p.produto_id
    and head.filial_id = (select filial_id from filiais where is_central)) levels;
comment on view precos_vigentes is
  '`herdado` and `limitado` tell whether the sale price is inherited, and whether the ceiling holds it down';

-- An escalated discount belongs to one store's promotion. One that exists goes to each promotion of its product, and
-- with none to a permanent one at the head office.
insert into promocoes (produto_id, filial_id, promocao_permanente, promocao_pague, promocao_leve,
  tipo_preco_promocao_pl, promocao_vista, promocao_convenio)
select distinct produto_id, (select filial_id from filiais where is_central), true, 0, 0, 'V', false, false
from descontos_escalonados e
where not exists (select from promocoes t where t.produto_id = e.produto_id);

alter table descontos_escalonados
  add filial_id integer,
  drop constraint descontos_escalonados_produto_id_quantidade_key;
update descontos_escalonados e
set filial_id = (select min(filial_id) from promocoes t where t.produto_id = e.produto_id);
insert into descontos_escalonados (produto_id, filial_id, quantidade, valor_pacote)
select e.produto_id, t.filial_id, quantidade, valor_pacote
from descontos_escalonados e
join promocoes t on t.produto_id = e.produto_id and t.filial_id <> e.filial_id;
alter table descontos_escalonados
  alter filial_id set not null,
  add unique (produto_id, filial_id, quantidade),
  add foreign key (produto_id, filial_id) references promocoes on update cascade on delete cascade;

create or replace view promocoes_vigentes as
select
  p.produto_id,
  f.filial_id,
  coalesce(t.promocao_permanente, true) as promocao_permanente,
  t.inicio_promocao,
  t.termino_promocao,
  coalesce(t.promocao_pague, 0::smallint) as promocao_pague,
  coalesce(t.promocao_leve, 0::smallint) as promocao_leve,
  coalesce(t.tipo_preco_promocao_pl, 'V') as tipo_preco_promocao_pl,
  coalesce(t.promocao_vista, false) as promocao_vista,
  coalesce(t.promocao_convenio, false) as promocao_convenio,
  -- The store whose promotion this is.
  t.filial_id as origem_id
from produtos p
cross join filiais f
join centrais c on c.central_id = f.central_id
left join lateral (
  select * from promocoes t
  where t.produto_id = p.produto_id
    and t.filial_id in (f.filial_id, c.filial_id, (select filial_id from filiais where is_central))
  order by t.filial_id <> f.filial_id, t.filial_id <> c.filial_id
  limit 1
) t on true;
comment on column promocoes_vigentes.origem_id is 'nullable';

-- When a change to an offer or a ceiling may have changed what a store charges. Changes of price have their history.
create table ofertas_alteradas (
  produto_id integer not null references produtos,
  filial_id integer not null references filiais,
  instante timestamptz not null,
  primary key (produto_id, filial_id, instante)
);
create index on ofertas_alteradas (instante);
comment on table ofertas_alteradas is 'alterações de ofertas';
-- No one knows since when the existing offers have held, so no earlier sale is held to them.
insert into ofertas_alteradas (produto_id, filial_id, instante)
select produto_id, filial_id, now()
from (
  select produto_id, filial_id from promocoes_vigentes
  where origem_id is not null and produto_id in (select produto_id from promocoes)
  union
  select produto_id, filial_id from itens_campanha
  union
  select produto_id, filial_id from tabloide_produtos join tabloide_lojas using (tabloid_id)) shelves;
call publicar('ofertas_alteradas', 'precos', 'produto_id', 'filial_id');

-- The minute, on a store's clock, up to which a feed has been told of the offers that began and ended.
create table relogios_ofertas (
  tipo text not null,
  filial_id integer not null references filiais,
  minuto timestamp not null,
  primary key (tipo, filial_id)
);
comment on table relogios_ofertas is 'envios de ofertas';

-- Any store's price file may now say something else.
insert into alteracoes_pendentes select 'precos', 0, array_agg(produto_id) from produtos having count(*) > 0;
