-- A PDF or a sheet waits here for its download, so that any server can hand it over.
create table arquivos_gerados (
  token_hash text primary key,
  nome text not null,
  conteudo bytea not null,
  expira_em timestamptz not null
);
create index on arquivos_gerados (expira_em);
