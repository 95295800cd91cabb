-- The clients' payments that were not undone.
create view recebimentos_vigentes as
select * from recebimentos where estornado_em is null;
