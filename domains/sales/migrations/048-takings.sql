-- A pushed sale's card and Pix payments one by one, where they say more than `pagamentos_venda` does.
create table cartoes_venda (
  venda_id bigint not null references vendas on delete cascade,
  ordem integer not null,
  forma text not null,
  valor numeric(14, 2) not null,
  bandeira text,
  autorizacao text,
  parcelas integer not null check (parcelas > 0),
  primary key (venda_id, ordem)
);

-- What the note's recipient owes for the goods that it sends back to them.
alter table notas_saida add valor_devolvido numeric(14, 2) not null default 0;
update notas_saida n set valor_devolvido = case when inteira then valor_total else valor end
from (
  select chave, sum(valor) filter (where devolve) as valor, bool_and(devolve) as inteira
  from (select *, cfop ~ '^[56](20[12]|41[01]|918)$' as devolve from itens_nota_saida) lines
  group by chave) returned
where returned.chave = n.chave and valor is not null;
create index on notas_saida (destinatario_cnpj) where valor_devolvido > 0;

create or replace view notas_saida_vigentes as
select * from notas_saida where not cancelado;

-- What a return gives back besides cash. A programme's share goes back to it first.
create view estornos_venda as
select d.devolucao_id, d.documento, d.filial_id, d.dia, d.caixa_id, d.instante, d.venda_id, subsidio,
  d.valor - d.valor_vista - subsidio as resto
from devolucoes_vigentes d,
lateral (
  select least(d.valor - d.valor_vista, coalesce(sum(round(r.valor * i.subsidio / nullif(i.itemvend_total, 0), 2)), 0))
    as subsidio
  from itens_devolucao r
  join itens_venda i on i.venda_id = d.venda_id and i.linha = r.linha_venda
  where r.devolucao_id = d.devolucao_id) share
where d.venda_id is not null;

-- What customers paid, a row for each card. What was paid back to them is negative, on its own day.
create view pagamentos_vigentes as
select v.filial_id, v.dia, v.caixa_id, v.venda_data_hora as instante, v.venda_id,
  coalesce(v.chave, v.documento) || '/' || p.forma || coalesce('/' || card.ordem, '') as chave,
  p.forma, coalesce(card.valor, p.valor) as valor, card.bandeira, card.autorizacao,
  coalesce(card.parcelas, 1) as parcelas
from vendas_vigentes v
join pagamentos_venda p using (venda_id)
left join lateral (
  select *, sum(valor) over () as total
  from (
    select ordem, valor, bandeira, autorizacao, parcelas
    from cartoes_venda c
    where c.venda_id = v.venda_id and c.forma = p.forma
    union all
    select ordem, valor, bandeira, autorizacao, 1
    from cupons k
    join pagamentos_cupom c using (cupom_id)
    where k.chave = v.chave and c.forma = p.forma and not exists (select from cartoes_venda where venda_id = v.venda_id)
  ) told
  where p.forma <> '01') card on card.total = p.valor
union all
select filial_id, dia, caixa_id, instante, venda_id, documento || '/01', '01', -valor_vista, null, null, 1
from devolucoes_vigentes
where valor_vista > 0
union all
-- The rest goes back by the sale's largest payment other than cash, and on a credit sale to the client's account.
select e.filial_id, e.dia, e.caixa_id, e.instante, e.venda_id, e.documento || '/' || p.forma, p.forma,
  -least(e.resto, p.valor), null, null, 1
from estornos_venda e,
lateral (
  select forma, valor
  from pagamentos_venda
  where venda_id = e.venda_id and forma <> '01' and valor > 0
  order by forma = '05' desc, valor desc, forma
  limit 1) p
where e.resto > 0;
comment on column pagamentos_vigentes.venda_id is 'nullable';
comment on column pagamentos_vigentes.bandeira is 'nullable';
comment on column pagamentos_vigentes.autorizacao is 'nullable';

-- What each programme owes for a sale, and takes back for a return.
create view subsidios_vigentes as
select filial_id, dia, valor,
  case when farmacia_popular then 'Farmácia Popular' else coalesce(pbm ->> 'programa', 'Não informado') end as pagador
from (
  select filial_id, dia, subsidio as valor, farmacia_popular, pbm
  from vendas_vigentes
  union all
  select e.filial_id, e.dia, -e.subsidio, v.farmacia_popular, v.pbm
  from estornos_venda e
  join vendas v using (venda_id)) shares
where valor <> 0;
