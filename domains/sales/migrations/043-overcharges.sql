-- A product that a sale charged too much for, at the first of its lines. The limits are totals for `quantidade`, as
-- they stood at the moment of the sale, and null where they are unknown.
create table cobrancas_acima (
  venda_id bigint not null,
  linha integer not null,
  quantidade numeric(18, 4) not null,
  cobrado numeric(14, 2) not null,
  devido numeric(14, 2),
  -- The rule that gave `devido`, in words.
  regra text,
  teto numeric(14, 2),
  acima_preco numeric(14, 2) not null check (acima_preco >= 0),
  acima_pmc numeric(14, 2) not null check (acima_pmc >= 0),
  primary key (venda_id, linha),
  foreign key (venda_id, linha) references itens_venda on delete cascade
);
comment on table cobrancas_acima is 'cobranças acima do preço';
