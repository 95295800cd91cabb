-- The units of the multipack that the supplier sells. `preco` and `qtd_minima` are in units all the same.
alter table precos_cotacao add embalagem integer not null default 1 check (embalagem > 0);
