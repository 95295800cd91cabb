-- Of a note of refused goods: what the supplier owes back, since the bills that it would have abated were paid.
alter table notas add valor_a_receber numeric(14, 2) not null default 0;
update notas n
set valor_a_receber = replace(replace(substring(duvida from '[\d.]+,\d\d'), '.', ''), ',', '.')::numeric
from notas told, unnest(told.duvidas) duvida
where told.cab_nota_id = n.cab_nota_id and duvida like 'O fornecedor fica devendo à loja%';
create index on notas (fornecedor_id) where valor_a_receber > 0;

create or replace view notas_vigentes as
select * from notas where excluida_em is null;
