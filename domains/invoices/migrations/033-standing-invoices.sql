-- The launches that were not deleted. An invoice has at most one.
create view notas_vigentes as
select * from notas where excluida_em is null;
