-- A launch as history recorded it as paid on its due date, and no person has said so.
alter table contas_pagar add paga_no_historico boolean not null default false;
update contas_pagar set paga_no_historico = true
where cab_nota_id is not null and versao = 1 and contpag_datapag = contpag_vencimento;

-- What a supplier's note of refused goods took off a bill. A bill with nothing left is deleted, and keeps its value.
create table abatimentos (
  contas_pagar_id integer not null references contas_pagar,
  cab_nota_id integer not null references notas,
  valor numeric(14, 2) not null check (valor > 0),
  integral boolean not null,
  primary key (cab_nota_id, contas_pagar_id)
);
create index on abatimentos (contas_pagar_id);
comment on table abatimentos is 'abatimentos de contas a pagar';
