create table chaves_loja (
  filial_id integer primary key references filiais,
  chave_hash text not null unique,
  -- The key's last characters, by which a person tells it from another.
  final text not null,
  criada_em timestamptz not null
);
comment on table chaves_loja is 'chaves de lojas';

-- How many calls a store has made in the minute of its last one.
create table chamadas_loja (
  filial_id integer primary key references filiais,
  minuto timestamptz not null,
  chamadas integer not null
);

-- Changes that have no position in the feed yet. One row holds all that a statement changed, which keeps bulk changes cheap.
create table alteracoes_pendentes (
  tipo text not null,
  -- 0 is every store.
  loja integer not null,
  registros integer[] not null
);
create index on alteracoes_pendentes (tipo);

-- The last change of each record. Positions are given after the change has committed, so they never appear out of order.
create table alteracoes (
  tipo text not null,
  loja integer not null,
  registro integer not null,
  posicao bigint not null,
  primary key (tipo, loja, registro)
);
create index on alteracoes (tipo, posicao);

create function anotar_alteracao() returns trigger language plpgsql as $$
begin
  execute format(
    'insert into alteracoes_pendentes select %L, coalesce(%s, 0), array_agg(%s) from %s linhas where %3$s is not null group by 2',
    tg_argv[0], tg_argv[2], tg_argv[1],
    case tg_op
      when 'INSERT' then 'novas'
      when 'DELETE' then 'antigas'
      else format('(select %1$s, %2$s from novas union select %1$s, %2$s from antigas)', tg_argv[1], tg_argv[2])
    end);
  return null;
end $$;

-- From now on, a change to a row of `tabela` puts the record that its `registro` column names in the feed `tipo`, for
-- the store in its `loja` column (null there, or no such column, is every store). The rows that exist are put there too.
create procedure publicar(tabela regclass, tipo text, registro text, loja text default 'null::integer') language plpgsql as $$
declare
  evento text[];
begin
  foreach evento slice 1 in array array[
    ['insert', 'new table as novas'], ['update', 'old table as antigas new table as novas'], ['delete', 'old table as antigas']
  ] loop
    execute format(
      'create trigger %I after %s on %s referencing %s for each statement execute function anotar_alteracao(%L, %L, %L)',
      concat_ws('_', tipo, registro, evento[1]), evento[1], tabela, evento[2], tipo, registro, loja);
  end loop;
  execute format(
    'insert into alteracoes_pendentes select %L, coalesce(%s, 0), array_agg(%s) from %s where %3$s is not null group by 2',
    tipo, loja, registro, tabela);
end $$;

call publicar('produtos', 'produtos', 'produto_id');
call publicar('codigos_barras', 'produtos', 'produto_id');
call publicar('precos', 'precos', 'produto_id', 'filial_id');
call publicar('promocoes', 'precos', 'produto_id', 'filial_id');
call publicar('descontos_escalonados', 'precos', 'produto_id');
call publicar('vendedores', 'vendedores', 'vendedor_id', 'filial_id');
call publicar('notas', 'notas', 'cab_nota_id', 'filial_id');

-- Since when the store's system confirms the invoices that it is sent; null when it does not.
alter table filiais add confirma_notas_desde timestamptz;

-- What a store's system answered to the launch or the deletion of an invoice.
create table confirmacoes_nota (
  cab_nota_id integer not null references notas,
  operacao text not null check (operacao in ('lancamento', 'exclusao')),
  -- Null while the store has only said why it cannot.
  confirmada_em timestamptz,
  motivo text,
  primary key (cab_nota_id, operacao)
);
comment on table confirmacoes_nota is 'confirmações de notas';

-- The launches and deletions that a store has still to confirm. A launch that was deleted awaits only its deletion.
create view notas_pendentes as
select n.cab_nota_id, o.operacao, coalesce(c.motivo, '') as motivo
from notas n
join filiais f on f.filial_id = n.filial_id and f.confirma_notas_desde <= coalesce(n.excluida_em, n.data_lancamento)
cross join lateral (select case when n.excluida_em is null then 'lancamento' else 'exclusao' end as operacao) o
left join confirmacoes_nota c on c.cab_nota_id = n.cab_nota_id and c.operacao = o.operacao
where c.confirmada_em is null;
