-- Returns to a supplier that were made in the panel and stand, and that no NF-e has claimed.
create view devolucoes_sem_nota as
select * from ajustes where motivo = 'devolucao' and chave is null and estornado_em is null;
