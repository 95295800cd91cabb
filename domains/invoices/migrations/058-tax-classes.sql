-- The line's `cClassTrib`, when it classifies the goods and not the operation.
alter table itens_nota add c_class_trib text;

-- What each supplier last said of a product, in the launches that stand.
create table classes_fornecedor (
  produto_id integer not null references produtos,
  fornecedor_id integer not null references fornecedores,
  c_class_trib text not null,
  emissao timestamptz not null,
  chave text collate "C" not null,
  primary key (produto_id, fornecedor_id)
);
comment on table classes_fornecedor is 'itens de notas fiscais';

-- The launches whose XML is still to be read for its codes. A zero byte is of UTF-16, which hides the word.
create table notas_por_classificar (
  cab_nota_id integer primary key references notas
);
comment on table notas_por_classificar is 'notas fiscais lançadas';

insert into notas_por_classificar
select cab_nota_id
from notas n
join notas_recebidas r using (chave)
where n.excluida_em is null and r.emissao >= '2025-01-01'
  and (position('cClassTrib'::bytea in r.xml) > 0 or position('\x00'::bytea in substring(r.xml for 8)) > 0);
