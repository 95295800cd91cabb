-- One record's part of a bulk command, which has a row of its own too.
alter table auditoria add parcial boolean not null default false;
create index on auditoria (auditoria_id) where not parcial;

-- A client's trail also tells of their debts, which are for those who may open Crediário.
alter table auditoria add permissao text;

update auditoria set permissao = 'Crediario'
where entidade = 'clientes' and (acao in ('lançar', 'receber', 'estornar') or depois ->> 'debitos' is not null);
