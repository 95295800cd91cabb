-- Units. Wherever there is a `documento`, it is the key of the launch that taught the row, and whose deletion forgets it.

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

-- Effects.

-- Null until the XML has been looked at for it.
alter table notas_recebidas add adulterada boolean;
create index on notas_recebidas (substring(chave from 7 for 28));

-- The note referred to may arrive later, so it has no foreign key.
create table notas_referidas (
  chave text not null references notas_recebidas,
  referida text not null,
  -- It is the issuer's own entry note, which takes goods back.
  retorno boolean not null,
  primary key (chave, referida)
);
create index on notas_referidas (referida);

alter table notas
  -- What the launch did, in a sentence, when it is not a plain purchase.
  add efeito text,
  -- What its `fat` takes off `valor_compra`.
  add desconto_fatura numeric(14, 2) not null default 0,
  -- What no person has looked at yet.
  add duvidas text[] not null default '{}',
  -- For a launch made before schema 022, null until it is compared with its XML: what would now be different.
  add diferencas text[],
  add regras_antigas boolean not null default true;
alter table notas alter regras_antigas set default false;

-- `item_notas_quant`, `total_custo` and `lotes` are what the line leaves in stock once the linked notes have had their
-- say. The new figures are the line's own. Quantities, those of batches too, are in selling units.
alter table itens_nota
  alter produto_id drop not null,
  drop gtin_aprendido,
  add codigo text,
  add natureza text,
  add unidades numeric(18, 4),
  add valor numeric(14, 2),
  add divida numeric(14, 2),
  add lotes_nota jsonb,
  -- The line's code, description, units and barcodes, from which it taught the catalogue.
  add licao jsonb;

update itens_nota i set
  natureza = case
    when cfop ~ '^.91[01]$' and item_notas_quant > 0 then 'free'
    when cfop ~ '^.(15[12]|40[89])$' and item_notas_quant > 0 then 'transfer'
    when item_notas_quant > 0 then 'purchase'
    else 'nothing' end,
  unidades = item_notas_quant,
  valor = total_custo,
  divida = case when cfop ~ '^.(91[01]|15[12]|40[89]|90[89])$' then 0 else total_item end,
  lotes = (
    select coalesce(jsonb_agg(batch || jsonb_build_object(
      'number', upper(trim(batch ->> 'number')),
      'quantity', trim_scale(round((batch ->> 'quantity')::numeric * fator, 4))::text)), '[]')
    from jsonb_array_elements(lotes) batch);
update itens_nota set lotes_nota = lotes;

alter table itens_nota
  alter natureza set not null, alter unidades set not null, alter valor set not null, alter divida set not null,
  add check (natureza in (
    'purchase', 'free', 'transfer', 'remittance', 'consignment', 'consignmentBilling', 'billing', 'delivery', 'complement',
    'transferComplement', 'takeBack', 'customerReturn', 'expense', 'loan', 'nothing'));

create index on itens_nota (produto_id) where fator > 1;

-- A launch as history recorded it as paid on its due date, and no person has said so.
alter table contas_pagar add paga_no_historico boolean not null default false;
update contas_pagar set paga_no_historico = true
where cab_nota_id is not null and versao = 1 and contpag_datapag = contpag_vencimento;

-- What a supplier's note of refused goods took off a bill. A bill with nothing left is deleted, and keeps its value.
create table abatimentos (
  contas_pagar_id integer not null references contas_pagar,
  cab_nota_id integer not null references notas,
  valor numeric(14, 2) not null check (valor > 0),
  integral boolean not null,
  primary key (cab_nota_id, contas_pagar_id)
);
create index on abatimentos (contas_pagar_id);
comment on table abatimentos is 'abatimentos de contas a pagar';

-- Keeping.

-- The gzipped XML of receipts, of the stores' own NF-e, and of events. A supplier's is in `notas_recebidas`.
create table arquivos_xml (
  chave text collate "C" not null,
  -- Blank for the document itself; else the event's type and sequence, as 110111/1.
  evento text not null,
  autorizado boolean not null,
  xml bytea not null,
  recebido_em timestamptz not null,
  primary key (chave, evento)
);
alter table arquivos_xml alter xml set storage external;

-- What a receipt says besides its sale. It goes by key, so it stays when a pushed sale replaces the XML's.
create table cupons (
  cupom_id bigint generated by default as identity primary key,
  chave text collate "C" not null unique,
  filial_id integer not null references filiais,
  emissao timestamptz not null,
  crt text,
  troco numeric(14, 2) not null,
  inf_cpl text,
  obs_cont jsonb
);
create index on cupons (filial_id, emissao);
comment on table cupons is 'cupons fiscais';

create table itens_cupom (
  cupom_id bigint not null references cupons,
  linha integer not null,
  codigo text not null,
  valor numeric(14, 2) not null,
  ncm text,
  cest text,
  cfop text not null,
  -- The origin digit, then the CST or CSOSN.
  cst_icms text not null,
  valor_icms numeric(14, 2) not null,
  cst_pis text,
  cst_ibs_cbs text,
  c_class_trib text,
  valor_ibs numeric(14, 2) not null,
  valor_cbs numeric(14, 2) not null,
  valor_item numeric(14, 2),
  primary key (cupom_id, linha)
);

-- Each `detPag` as it was written, before change.
create table pagamentos_cupom (
  cupom_id bigint not null references cupons,
  ordem integer not null,
  forma text not null,
  descricao text,
  valor numeric(14, 2) not null,
  credenciadora_cnpj text,
  bandeira text,
  autorizacao text,
  primary key (cupom_id, ordem)
);

-- A receipt that sold a case before any invoice had counted its pieces. It is read again when one does.
create table caixas_sem_fator (
  gtin text not null,
  chave text collate "C" not null,
  filial_id integer not null references filiais,
  primary key (gtin, chave)
);
comment on table caixas_sem_fator is 'cupons fiscais';

-- A store with no row reads its receipts' free text by the usual phrases.
create table regras_cupom (
  filial_id integer primary key references filiais,
  vendedor text[] not null,
  farmacia_popular text[] not null,
  pbm text[] not null,
  ignorar text[] not null,
  versao integer not null default 1
);
comment on table regras_cupom is 'regras de leitura de cupons';

-- Whom a store's receipts mean by a seller's code and name.
create table vendedores_cupom (
  filial_id integer not null references filiais,
  texto text not null,
  vendedor_id integer not null references vendedores on delete cascade,
  primary key (filial_id, texto)
);

-- A seller that a receipt named has no CPF until someone types it.
alter table vendedores
  drop constraint vendedores_cpf_key,
  drop constraint vendedores_cpf_check,
  add check (cpf ~ '^([0-9]{11})?$');
create unique index on vendedores (cpf) where cpf <> '';

-- The sale was pushed with no key, and was recognised in a receipt.
alter table vendas add chave_deduzida boolean not null default false;
create index on vendas (substring(chave from 7 for 28)) where chave is not null;
create index on vendas (filial_id, venda_data_hora) where chave is null;

-- A pushed sale and a receipt that may be one sale. Both count until a person says.
create table vendas_em_duvida (
  venda_id bigint not null references vendas on delete cascade,
  cupom_venda_id bigint not null references vendas on delete cascade,
  -- Someone said that they are two.
  distintas boolean not null default false,
  primary key (venda_id, cupom_venda_id)
);
create index on vendas_em_duvida (cupom_venda_id);
comment on table vendas_em_duvida is 'vendas em dúvida';

alter table devolucoes
  -- The NF-e that records the return.
  add chave text collate "C",
  -- Of the part of a note that no known sale explains: the sales that it cites and that have not arrived.
  add vendas_esperadas text[];
create index on devolucoes (chave) where chave is not null;
create index on devolucoes (filial_id) where vendas_esperadas is not null;
create index on devolucoes (substring(chave from 7 for 28)) where chave is not null;

alter table notas_saida add autorizada boolean not null default true;
alter table itens_nota_saida
  drop constraint itens_nota_saida_tipo_check,
  add check (tipo in ('supplierReturn', 'transferOut', 'writeOff'));

-- What a store or its agent sent and could not be loaded.
create table arquivos_recusados (
  arquivo_id integer generated by default as identity primary key,
  filial_id integer not null references filiais,
  nome text not null,
  -- Of the name and the content.
  resumo text not null,
  motivo text not null,
  -- Gzipped. Null when the file was too large or too damaged to be had.
  conteudo bytea,
  recebido_em timestamptz not null,
  dispensado_em timestamptz,
  unique (filial_id, resumo)
);
comment on table arquivos_recusados is 'arquivos recusados';
