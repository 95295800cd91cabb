alter table sobras_conferencia
  add lotes jsonb not null default '[]',
  -- The launch that billed them later. Its own movements then stand in the ledger in their place, at their instant.
  add cobrada_por integer references notas,
  -- When that launch's goods would otherwise have entered.
  add cobrada_em timestamptz check ((cobrada_em is null) = (cobrada_por is null));
create index on sobras_conferencia (cobrada_por);
