-- The numbers that receipts and the stores' own NF-e took, by what their keys say. A whole month of a series is usually
-- one range, so gaps are found without reading the sales.
create table numeros_usados (
  cnpj text not null,
  modelo text not null,
  serie integer not null,
  -- As 2026-03.
  mes text not null,
  numeros int4multirange not null,
  primary key (cnpj, modelo, serie, mes)
);

-- The twin of core's `numberingOf`. It gives no row for what is not a key.
create function numeracao_da_chave(chave text)
  returns table (cnpj text, modelo text, serie integer, numero integer, mes text)
  language sql immutable parallel safe
begin atomic
  select substr(chave, 7, 14), substr(chave, 21, 2),
    case when length(chave) = 44 then substr(chave, 23, case substr(chave, 21, 2) when '59' then 9 else 3 end)::integer end,
    case when length(chave) <> 44 then null
      when substr(chave, 21, 2) = '59' then substr(chave, 32, 6)::integer else substr(chave, 26, 9)::integer end,
    '20' || substr(chave, 3, 2) || '-' || substr(chave, 5, 2)
  where length(chave) = 44;
end;

insert into numeros_usados
select cnpj, modelo, serie, mes, range_agg(int4range(numero, numero + takes))
from (
  select chave, 1 as takes from vendas where chave is not null
  union all select documento, 1 from vendas_canceladas
  union all select chave, 1 from notas_saida
  union all select chave, 1 from arquivos_xml where evento = ''
  -- A SAT's cancellation has a number of its own, which SQL cannot read from the gzipped XML. It is usually the next.
  union all select chave, 2 from arquivos_xml where evento <> '' and substr(chave, 21, 2) = '59'
) known, numeracao_da_chave(chave)
group by cnpj, modelo, serie, mes;

-- The inutilizações that SEFAZ accepted.
create table inutilizacoes (
  filial_id integer not null references filiais,
  modelo text not null,
  serie integer not null,
  de integer not null,
  ate integer not null check (ate >= de),
  -- When SEFAZ registered it, on the store's clock.
  dia date not null,
  -- Byte for byte as it came.
  xml bytea not null,
  -- Two files may tell of one inutilização, such as the bare reply and its envelope.
  resumo text not null,
  primary key (filial_id, modelo, serie, de, ate, resumo)
);
comment on table inutilizacoes is 'inutilizações';
