-- When a backup was last downloaded, or written away from the data folder. No row means never.
create table backup_externo (
  rede_id integer primary key default 1 check (rede_id = 1),
  feito_em timestamptz not null
);

insert into backup_externo (feito_em)
select max(instante)
from auditoria
where acao = 'exportar' and entidade = 'rede' and descricao = 'Backup de todos os dados'
having count(*) > 0;
