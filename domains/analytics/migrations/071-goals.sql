create table metas (
  filial_id integer not null references filiais,
  mes date not null check (extract(day from mes) = 1),
  -- Null while only the sellers have goals.
  valor numeric(12, 2) check (valor > 0),
  -- The commission tiers, lowest first, as `{ a_partir_de, percentual }`.
  faixas jsonb not null,
  versao integer not null,
  primary key (filial_id, mes)
);
comment on table metas is 'metas';

create table metas_vendedor (
  filial_id integer not null,
  mes date not null,
  vendedor_id integer not null references vendedores,
  valor numeric(12, 2) not null check (valor > 0),
  primary key (filial_id, mes, vendedor_id),
  foreign key (filial_id, mes) references metas
);
create index on metas_vendedor (vendedor_id);
comment on table metas_vendedor is 'metas de vendedores';
