-- One record's part of a bulk command, which has a row of its own too.
alter table auditoria add parcial boolean not null default false;
create index on auditoria (auditoria_id) where not parcial;

-- The price history of duplicates that were merged into a product. It lies apart, so that undoing a repricing or an
-- invoice never gives the product a price that only its duplicate had.
create table historico_precos_unificados (
  alteracao_id integer not null references alteracoes_preco,
  produto_id integer not null references produtos,
  antigo_id integer not null,
  filial_id integer not null references filiais,
  campo text not null,
  anterior numeric(14, 2) not null,
  novo numeric(14, 2) not null,
  primary key (alteracao_id, antigo_id, filial_id, campo)
);
create index on historico_precos_unificados (produto_id);
comment on table historico_precos_unificados is 'histórico de preços';
