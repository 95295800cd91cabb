-- A movement keeps the batches that it changed, signed and in order of expiry, in place of all that were open after it.
alter table movimentos rename saldo_lotes to variacao_lotes;

update movimentos m
set variacao_lotes = (
  select jsonb_agg(
    jsonb_build_object('number', number, 'expiresOn', "expiresOn", 'quantity', trim_scale(quantity)::text)
    order by "expiresOn" collate "C" nulls last, number collate "C")
  from (
    select number, "expiresOn", sum(sign * quantity) as quantity
    from (values (1, balances.after), (-1, balances.before)) sides (sign, batches),
      jsonb_to_recordset(batches) batch (number text, "expiresOn" text, quantity numeric)
    group by 1, 2) changes
  where quantity <> 0)
from (
  select filial_id, produto_id, instante, ordem, documento, linha, variacao_lotes as after,
    lag(variacao_lotes) over (partition by filial_id, produto_id order by instante, ordem, documento, linha) as before
  from movimentos
  where (filial_id, produto_id) in (select filial_id, produto_id from movimentos where variacao_lotes is not null)
) balances
where (m.filial_id, m.produto_id, m.instante, m.ordem, m.documento, m.linha)
    = (balances.filial_id, balances.produto_id, balances.instante, balances.ordem, balances.documento, balances.linha)
  and coalesce(balances.after, balances.before) is not null;
