-- Wherever there is a `documento`, it is the key of the launch that taught the row, and whose deletion forgets it.

alter table codigos_barras
  -- The selling units in what the barcode names. A hospital pack's are in its product's `hospitalar`.
  add fator numeric(20, 10) not null default 1 check (fator > 0),
  add documento text,
  add documento_fator text;
create index on codigos_barras (documento) where documento is not null;
create index on codigos_barras (documento_fator) where documento_fator is not null;

-- A barcode that an invoice taught is a box's when that invoice did not also give it to the piece.
update codigos_barras b
set documento = n.chave,
    fator = case when is_box then i.fator else 1 end,
    documento_fator = case when is_box then n.chave end
from itens_nota i
join notas n using (cab_nota_id)
join notas_recebidas r using (chave),
lateral (
  select case when i.fator = 1 or i.gtin_aprendido is null then false
    else i.gtin_aprendido ~ '^[1-8]' or encode(r.xml, 'escape') !~ ('cEANTrib>0*' || ltrim(i.gtin_aprendido, '0') || '<')
  end as is_box) box
where (b.gtin, b.produto_id) = (i.gtin_aprendido, i.produto_id) and n.excluida_em is null;

-- The selling units in one of a supplier's units. A blank `unidade` is a factor whose unit was not recorded.
create table embalagens_fornecedor (
  produto_id integer not null references produtos,
  fornecedor_id integer not null references fornecedores,
  unidade text not null,
  gtin text not null,
  -- The taxed units that the line counted in that unit.
  razao numeric(20, 10) not null check (razao > 0),
  fator numeric(20, 10) not null check (fator > 0),
  documento text,
  primary key (produto_id, fornecedor_id, unidade, gtin)
);
create index on embalagens_fornecedor (documento);
comment on table embalagens_fornecedor is 'embalagens de fornecedores';

insert into embalagens_fornecedor (produto_id, fornecedor_id, unidade, gtin, razao, fator)
select produto_id, fornecedor_id, '', '', 1, max(fator)
from codigos_fornecedor c
where fator <> 1 and not exists (select from codigos_barras b where (b.produto_id, b.fator) = (c.produto_id, c.fator))
group by 1, 2;

alter table codigos_fornecedor drop fator, add descricao text, add documento text;
create index on codigos_fornecedor (documento);

-- A match that only one launch has used, to a product that the invoice does not name, was that launch's choice.
update codigos_fornecedor c set documento = used.chave
from (
  select n.fornecedor_id, i.produto_id, min(n.chave) as chave
  from notas n join itens_nota i using (cab_nota_id)
  where n.excluida_em is null
  group by 1, 2 having count(distinct n.chave) = 1) used
join notas_recebidas r using (chave)
join produtos p using (produto_id)
where (c.fornecedor_id, c.produto_id) = (used.fornecedor_id, used.produto_id)
  and position(convert_to(p.produto, 'UTF8') in r.xml) = 0;

-- The ceilings that launches gave, and those that they replaced, so that a deletion can put the one before back.
create table tetos_informados (
  produto_id integer not null references produtos,
  pmc numeric(14, 2),
  pmc_em timestamptz,
  documento text
);
create index on tetos_informados (produto_id, pmc_em);
create index on tetos_informados (documento);
comment on table tetos_informados is 'PMC de notas fiscais';

insert into tetos_informados
select distinct on (p.produto_id) p.produto_id, p.pmc, p.pmc_em, n.chave
from produtos p
join itens_nota i using (produto_id)
join notas n using (cab_nota_id)
join notas_recebidas r using (chave)
where n.excluida_em is null and r.emissao = p.pmc_em;

-- The changes of a deleted launch, and those that undid them, no longer count when another is deleted.
alter table alteracoes_preco add desfeita boolean not null default false;
update alteracoes_preco a set desfeita = true
where motivo like 'Exclusão da nota %'
  or exists (select from notas n where n.chave = a.documento and n.excluida_em >= a.instante)
    and not exists (select from notas n where n.chave = a.documento and n.excluida_em is null and n.data_lancamento <= a.instante);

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
