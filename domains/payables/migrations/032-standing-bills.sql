-- The bills that were not deleted.
create view contas_vigentes as
select * from contas_pagar where excluida_em is null;

-- By the paid amount and not its date, since the indexes hold the amount.
create view contas_abertas as
select * from contas_pagar where excluida_em is null and contpag_valorpago is null;
