-- Each lets its holder download one backup.
create table pedidos_backup (
  token_hash text primary key,
  expira_em timestamptz not null
);
