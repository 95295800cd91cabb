-- Finds the code under which a store's till sells a product.
create index on codigos_loja (produto_id);
