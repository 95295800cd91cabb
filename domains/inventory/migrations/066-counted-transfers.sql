-- The sound units and the batches that a receiving found. Null when the line was received whole.
alter table itens_transferencia
  add recebido numeric(18, 4) check (recebido between 0 and quantidade),
  add lotes_recebidos jsonb;

-- Of a transfer in that was counted: the units that were sent. It is worth its share of what they took.
alter table movimentos add quantidade_enviada numeric(18, 4) check (quantidade_enviada > 0);

-- A transfer of which nothing came enters with no units, and all of it is lost.
create or replace view perdas_e_ganhos_estoque as
select filial_id, produto_id, instante, documento, linha, tipo, variacao, valor
from (
  select m.filial_id, m.produto_id, m.instante, m.documento, m.linha, m.variacao,
    case
      when m.tipo <> 'count' then m.tipo
      -- Goods that a count finds before any had come in were there from the start.
      when m.documento = 'estoque-inicial' or m.variacao > 0 and not exists (
        select from movimentos before
        where (before.filial_id, before.produto_id) = (m.filial_id, m.produto_id)
          and (before.instante, before.ordem, before.documento, before.linha) < (m.instante, m.ordem, m.documento, m.linha)
          and before.tipo in ('purchase', 'free', 'transferIn', 'count')) then 'opening'
      else 'count' end as tipo,
    case when m.tipo <> 'transferIn' then m.valor else m.valor + (
      select sum(valor) from movimentos sent
      where sent.tipo = 'transferOut' and sent.linha = m.linha and sent.documento in (m.documento, 'S' || m.documento))
    end as valor
  from movimentos m
  where m.tipo in ('writeOff', 'count', 'transferIn') and (m.variacao <> 0 or m.tipo = 'transferIn')) changes
where tipo <> 'transferIn' or valor <> 0;
