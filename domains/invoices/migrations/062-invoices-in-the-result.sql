-- For the income statement.
create index on itens_nota (cab_nota_id) where natureza = 'expense';
