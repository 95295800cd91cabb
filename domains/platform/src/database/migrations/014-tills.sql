-- A store that names no register gets one a day, numbered as that day: 20260310.
create function caixa_do_dia(dia date) returns integer
  language sql immutable parallel safe
  return (extract(year from dia) * 10000 + extract(month from dia) * 100 + extract(day from dia))::integer;

-- One opening of a cash register. What was sold and received in it is summed from those documents.
create table caixas (
  filial_id integer not null references filiais,
  caixa_id integer not null,
  -- `enviado` by its store, only `citado` by a sale so far, or the `diario` one.
  origem text not null check (origem in ('enviado', 'citado', 'diario')),
  abertura timestamptz not null,
  -- A daily register's is the end of its day, which may be still to come.
  fechamento timestamptz check (fechamento >= abertura),
  dia_abertura date not null,
  dia_fechamento date,
  operador_abertura text,
  operador_fechamento text,
  valor_abertura numeric(14, 2) not null default 0 check (valor_abertura >= 0),
  recargas numeric(14, 2) not null default 0 check (recargas >= 0),
  suprimento numeric(14, 2) not null default 0 check (suprimento >= 0),
  sangria numeric(14, 2) not null default 0 check (sangria >= 0),
  conteudo_hash text,
  versao integer not null default 1,
  primary key (filial_id, caixa_id)
);
create index on caixas (dia_abertura);
create index on caixas (dia_fechamento);
comment on table caixas is 'caixas';

create table valores_contados (
  filial_id integer not null,
  caixa_id integer not null,
  forma text not null,
  valor numeric(14, 2) not null check (valor >= 0),
  primary key (filial_id, caixa_id, forma),
  foreign key (filial_id, caixa_id) references caixas
);

create index on recebimentos (filial_id, coalesce(caixa_id, caixa_do_dia(dia)));

-- A pushed sale's `documento` is its store and number, as V3/1207, whether or not it has a receipt.
alter table vendas
  add origem text not null default 'cupom' check (origem in ('api', 'cupom', 'nfe')),
  add chave text collate "C" unique,
  -- The store's own number for the sale. One that came as XML has its receipt's.
  add venda_nota_id bigint,
  add cupom text,
  add data_nfce_envio timestamptz,
  add caixa_id integer,
  add vendedor_id integer references vendedores,
  add cliente_id integer references clientes,
  add cliente_cupom text,
  add convenio_id integer references convenios,
  add delivery boolean not null default false,
  add pbm jsonb,
  add assefaz jsonb,
  -- Sums of the lines. The subsidy is the part of `receita` that a programme pays.
  add total_tabela numeric(14, 2),
  add subsidio numeric(14, 2) not null default 0;

update vendas v set
  chave = documento,
  venda_nota_id = coalesce(substring(nf_id from '^[0-9]{1,15}$')::bigint, 0),
  nf_id = regexp_replace(nf_id, '^0+(?=.)', ''),
  caixa_id = caixa_do_dia(dia),
  total_tabela = (select coalesce(sum(total_tabela), 0) from itens_venda i where i.venda_id = v.venda_id);

alter table vendas alter venda_nota_id set not null, alter caixa_id set not null, alter total_tabela set not null;

insert into caixas (filial_id, caixa_id, origem, abertura, fechamento, dia_abertura, dia_fechamento)
select filial_id, caixa_do_dia(dia), 'diario', dia::timestamp at time zone fuso, (dia + time '23:59:59') at time zone fuso, dia, dia
from (select distinct filial_id, dia from vendas) days join filiais using (filial_id);

-- A sale's payments add up to what its customer owed. What a receipt left untold goes under "other".
insert into pagamentos_venda as p (venda_id, forma, valor)
select venda_id, '99', receita + frete - coalesce(sum(valor), 0) from vendas left join pagamentos_venda using (venda_id)
group by venda_id having receita + frete <> coalesce(sum(valor), 0)
on conflict (venda_id, forma) do update set valor = p.valor + excluded.valor;

drop index vendas_filial_id_dia_idx;
create index on vendas (filial_id, dia, venda_data_hora, venda_id);
create index on vendas (filial_id, caixa_id);
create index on vendas (venda_nota_id);
create index on vendas (nf_id);
create index on vendas (vendedor_id, dia) where vendedor_id is not null;
create index on vendas (cliente_id) where cliente_id is not null;
create index on vendas (convenio_id) where convenio_id is not null;

alter table itens_venda
  add subsidio numeric(14, 2) not null default 0,
  -- By the pattern and the seller's factor as they were when the sale arrived.
  add comissao numeric(14, 2) not null default 0,
  add kit_id integer;
create index on itens_venda (produto_id);

-- Lines that the till struck out. They are apart so that no sum has to leave them out.
create table itens_cancelados (
  venda_id bigint not null references vendas,
  linha integer not null,
  produto_id integer not null references produtos,
  itemvend_quant numeric(18, 4) not null,
  total_tabela numeric(14, 2) not null,
  itemvend_total numeric(14, 2) not null,
  primary key (venda_id, linha)
);
comment on table itens_cancelados is 'itens cancelados de vendas';

create table devolucoes (
  devolucao_id bigint generated by default as identity primary key,
  -- Its store and number, as D3/41.
  documento text collate "C" not null unique,
  filial_id integer not null references filiais,
  caixa_id integer not null,
  -- The `documento` or the `chave` of the sale that it names, which may arrive after it.
  venda_citada text collate "C",
  venda_id bigint references vendas on delete set null,
  instante timestamptz not null,
  dia date not null,
  hora smallint not null check (hora between 0 and 23),
  valor numeric(14, 2) not null,
  -- The part that was paid back in cash.
  valor_vista numeric(14, 2) not null check (valor_vista between 0 and valor),
  -- Cancelling a sale undoes its returns too.
  cancelado boolean not null,
  conteudo_hash text not null
);
create index on devolucoes (filial_id, dia);
create index on devolucoes (filial_id, caixa_id);
create index on devolucoes (venda_citada);
create index on devolucoes (venda_id);
comment on table devolucoes is 'devoluções';

-- A line's cost is the value of its movement in the ledger.
create table itens_devolucao (
  devolucao_id bigint not null references devolucoes,
  linha integer not null,
  produto_id integer not null references produtos,
  quantidade numeric(18, 4) not null check (quantidade > 0),
  valor numeric(14, 2) not null,
  -- The line of the sale that it undoes, and the commission that it takes back.
  linha_venda integer,
  comissao numeric(14, 2) not null default 0,
  primary key (devolucao_id, linha)
);
comment on table itens_devolucao is 'itens de devoluções';

-- `receita`, `farmacia_popular` and `convenio` are net of the day's returns.
alter table resumo_vendas_dia
  add canceladas integer not null default 0,
  add convenio numeric(16, 2) not null default 0,
  add devolucoes numeric(16, 2) not null default 0;

insert into resumo_vendas_dia (dia, filial_id, vendas, receita, farmacia_popular, canceladas)
select dia, filial_id, 0, 0, 0, count(*) from vendas where cancelado group by 1, 2
on conflict (dia, filial_id) do update set canceladas = excluded.canceladas;

-- The NF-e that stores issue. The lines that are sales are in `vendas`, under the same key.
create table notas_saida (
  chave text collate "C" primary key,
  filial_id integer not null references filiais,
  nota_fiscal text not null,
  destinatario_cnpj text,
  emissao timestamptz not null,
  dia date not null,
  valor_total numeric(14, 2) not null,
  cancelado boolean not null
);
create index on notas_saida (filial_id, dia);
comment on table notas_saida is 'notas de saída';

create table itens_nota_saida (
  chave text collate "C" not null references notas_saida,
  linha integer not null,
  produto_id integer not null references produtos,
  cfop text not null,
  -- Its movement in the ledger; null when it moves no stock.
  tipo text check (tipo in ('supplierReturn', 'transferOut')),
  quantidade numeric(18, 4) not null,
  valor numeric(14, 2) not null,
  primary key (chave, linha)
);
comment on table itens_nota_saida is 'itens de notas de saída';

-- The counts that stores pushed. Their lines are movements of the ledger.
create table contagens_loja (
  documento text collate "C" primary key,
  filial_id integer not null references filiais,
  conteudo_hash text not null
);

-- The shortage notebook: what customers asked for and the store did not have.
create table faltas (
  falta_id integer generated by default as identity primary key,
  filial_id integer not null references filiais,
  -- The store's own number for it; null when it was typed in the panel.
  numero bigint,
  produto_id integer references produtos,
  descricao text,
  quantidade numeric(18, 4) not null check (quantidade > 0),
  vendedor_id integer references vendedores,
  anotada_em timestamptz not null,
  unique (filial_id, numero),
  check (produto_id is not null or descricao is not null)
);
comment on table faltas is 'caderno de faltas';

-- The XML copy of a sale is removed when its store pushes that sale. Its points, reversed by then, stay on the card.
alter table pontos drop constraint pontos_venda_id_fkey, add foreign key (venda_id) references vendas on delete set null;
