alter table contas_pagar
  -- The bank account or the safe that paid it.
  add conta_financeira_id integer,
  -- No money left: a credit with its supplier settled it.
  add paga_com_credito boolean not null default false,
  add check (conta_financeira_id is null or contpag_datapag is not null and not paga_com_credito),
  add check (not paga_com_credito or contpag_datapag is not null and fornecedor_id is not null);
create index on contas_pagar (conta_financeira_id) where conta_financeira_id is not null;
create index on contas_pagar (fornecedor_id) where paga_com_credito;

create or replace view contas_vigentes as
select * from contas_pagar where excluida_em is null;

create or replace view contas_abertas as
select * from contas_pagar where excluida_em is null and contpag_valorpago is null;
