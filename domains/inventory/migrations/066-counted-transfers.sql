-- The sound units and the batches that a receiving found. Null when the line was received whole.
alter table itens_transferencia
  add recebido numeric(18, 4) check (recebido between 0 and quantidade),
  add lotes_recebidos jsonb;

-- Of a transfer in that was counted: the units that were sent. It is worth its share of what they took.
alter table movimentos add quantidade_enviada numeric(18, 4) check (quantidade_enviada > 0);
