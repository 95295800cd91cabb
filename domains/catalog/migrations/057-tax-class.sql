-- The `cClassTrib` that a person gave, the one that suppliers' invoices give, and the one that holds.
alter table produtos
  add c_class_trib_informado text check (c_class_trib_informado ~ '^[0-9]{6}$'),
  add c_class_trib_notas text,
  add c_class_trib text generated always as (coalesce(c_class_trib_informado, c_class_trib_notas)) stored;
