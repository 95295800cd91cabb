-- The bank account that it went straight into. Cash goes to the drawer, and a card through its acquirer.
alter table recebimentos add conta_financeira_id integer;
create index on recebimentos (conta_financeira_id) where conta_financeira_id is not null;

create or replace view recebimentos_vigentes as
select * from recebimentos where estornado_em is null;

create view fechamentos_abertos as
select * from fechamentos_convenio where data_pagamento is null and cancelado_em is null;
