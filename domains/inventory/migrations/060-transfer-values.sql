-- Of a transfer in: what the goods took from the sender's stock. It wins over `valor_informado`.
alter table movimentos add valor_enviado numeric(16, 2);
-- Each end of a transfer finds the other.
create index on movimentos (documento, linha) where tipo in ('transferOut', 'transferIn');

-- For the income statement.
drop index movimentos_filial_id_instante_idx;
create index on movimentos (filial_id, instante) where tipo in ('writeOff', 'count', 'transferIn');

-- What changed a store's stock value and was no purchase, sale or return. A transfer has a row only where its ends differ.
create view perdas_e_ganhos_estoque as
select filial_id, produto_id, instante, documento, linha, tipo, variacao, valor
from (
  select m.filial_id, m.produto_id, m.instante, m.documento, m.linha, m.variacao,
    case
      when m.tipo <> 'count' then m.tipo
      -- What a product's first count finds was there from the start, if none had come in or more had left than came.
      when m.documento = 'estoque-inicial' or m.variacao > 0 and (
        select count(*) filter (where tipo = 'count') = 0
          and (count(*) filter (where tipo in ('purchase', 'free', 'transferIn')) = 0 or min(saldo) < 0)
        from movimentos before
        where (before.filial_id, before.produto_id) = (m.filial_id, m.produto_id)
          and (before.instante, before.ordem, before.documento, before.linha)
            < (m.instante, m.ordem, m.documento, m.linha)) then 'opening'
      else 'count' end as tipo,
    case when m.tipo <> 'transferIn' then m.valor else m.valor + (
      select sum(valor) from movimentos sent
      where sent.tipo = 'transferOut' and sent.linha = m.linha and sent.documento in (m.documento, 'S' || m.documento))
    end as valor
  from movimentos m
  where m.tipo in ('writeOff', 'count', 'transferIn') and (m.variacao <> 0 or m.tipo = 'transferIn')) changes
where tipo <> 'transferIn' or valor <> 0;
comment on column perdas_e_ganhos_estoque.valor is 'nullable';
