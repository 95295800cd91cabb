-- Of a return: who takes the goods back, and what they then owe.
alter table ajustes
  add fornecedor_id integer references fornecedores,
  add valor_credito numeric(14, 2) check (valor_credito >= 0),
  add check ((fornecedor_id is null) = (valor_credito is null));
create index on ajustes (fornecedor_id) where fornecedor_id is not null;

create or replace view devolucoes_sem_nota as
select * from ajustes where motivo = 'devolucao' and chave is null and estornado_em is null;
