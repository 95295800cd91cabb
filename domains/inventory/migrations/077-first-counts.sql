create index on movimentos (filial_id, instante) where documento = 'estoque-inicial';

-- What changed a store's stock value and was no purchase, sale or return. A transfer has a row only where its ends differ.
create or replace view perdas_e_ganhos_estoque as
select filial_id, produto_id, instante, documento, linha, tipo, variacao, valor
from (
  select m.filial_id, m.produto_id, m.instante, m.documento, m.linha, m.variacao,
    case
      when m.tipo <> 'count' then m.tipo
      -- What a product's first count finds was there from the start: if none had come in, if more had left than came, or
      -- if nothing told what the store held before the product moved.
      when m.documento = 'estoque-inicial' or m.variacao > 0 and (
        select came.counts = 0 and (came.entries = 0 or came.lowest < 0 or not (
          exists (
            select from movimentos opening
            where opening.filial_id = m.filial_id and opening.documento = 'estoque-inicial'
              and opening.instante <= m.instante)
          or exists (
            select from contagens whole
            where whole.filial_id = m.filial_id and whole.situacao = 'lancada' and whole.categoria_id is null
              and whole.encerrada_em < came.since)))
        from (
          select count(*) filter (where tipo = 'count') as counts, min(saldo) as lowest, min(instante) as since,
            count(*) filter (where tipo in ('purchase', 'free', 'transferIn')) as entries
          from movimentos before
          where (before.filial_id, before.produto_id) = (m.filial_id, m.produto_id)
            and (before.instante, before.ordem, before.documento, before.linha)
              < (m.instante, m.ordem, m.documento, m.linha)) came) then 'opening'
      else 'count' end as tipo,
    case when m.tipo <> 'transferIn' then m.valor else m.valor + (
      select sum(valor) from movimentos sent
      where sent.tipo = 'transferOut' and sent.linha = m.linha and sent.documento in (m.documento, 'S' || m.documento))
    end as valor
  from movimentos m
  where m.tipo in ('writeOff', 'count', 'transferIn') and (m.variacao <> 0 or m.tipo = 'transferIn')) changes
where tipo <> 'transferIn' or valor <> 0;
