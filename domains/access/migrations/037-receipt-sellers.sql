-- A seller that a receipt named has no CPF until someone types it.
alter table vendedores
  drop constraint vendedores_cpf_key,
  drop constraint vendedores_cpf_check,
  add check (cpf ~ '^([0-9]{11})?$');
create unique index on vendedores (cpf) where cpf <> '';
