-- Finds the first store that has bought a product, or that none has, without reading every store's stock.
create index on saldos (produto_id, filial_id) where ultimo_custo > 0;
