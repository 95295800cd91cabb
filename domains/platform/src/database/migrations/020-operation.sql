-- A server takes a job by moving its next run a little ahead, and keeps doing so while it works.
create table tarefas (
  nome text primary key,
  proxima_em timestamptz not null,
  ultima_em timestamptz,
  -- Null after a run that went well.
  erro text
);

-- Each lets its holder download one backup.
create table pedidos_backup (
  token_hash text primary key,
  expira_em timestamptz not null
);
