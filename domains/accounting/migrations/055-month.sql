-- A gap that someone has accounted for leaves the dashboard. It still goes to the accountant, with its reason.
create table faltas_justificadas (
  filial_id integer not null references filiais,
  modelo text not null,
  serie integer not null,
  de integer not null,
  ate integer not null check (ate >= de),
  justificativa text not null,
  primary key (filial_id, modelo, serie, de, ate)
);
comment on table faltas_justificadas is 'números faltantes';

-- A link to a month's package. The package is made as it is downloaded, so any server can hand it over.
create table links_do_mes (
  token_hash text primary key,
  raiz text not null,
  mes text not null,
  -- The accountant whom it was mailed to. Null for a user's own download.
  email text,
  criado_em timestamptz not null,
  expira_em timestamptz not null
);
comment on table links_do_mes is 'pacotes do contador';
