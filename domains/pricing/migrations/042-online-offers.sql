-- Publishing a table sends only its own rows, and any product's online promotion may now be another.
call publicar('ofertas_alteradas', 'ecommerce', 'produto_id', 'filial_id');
insert into alteracoes_pendentes select 'ecommerce', 0, array_agg(produto_id) from produtos having count(*) > 0;
