-- The part of `valor` that is interest or a fine, and settles no debt.
alter table recebimentos add juros numeric(14, 2) not null default 0, add check (juros between 0 and valor);

create or replace view recebimentos_vigentes as
select * from recebimentos where estornado_em is null;
