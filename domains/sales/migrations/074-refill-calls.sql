-- A store told a client that day that it is time to buy again. It covers every medicine that was then on the store's list.
create table avisos_recompra (
  cliente_id integer not null references clientes on delete cascade,
  filial_id integer not null references filiais,
  dia date not null,
  usuario text not null,
  primary key (cliente_id, filial_id, dia)
);
comment on table avisos_recompra is 'avisos de recompra';

-- The receipts of someone who became a client afterwards.
create index on vendas (cpf_cupom) where cliente_id is null and cpf_cupom is not null;
