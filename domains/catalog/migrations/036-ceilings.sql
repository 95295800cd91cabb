-- The list's ceiling holds unless the product has a later one of its own, as in core's `currentCeiling`.
create or replace view precos_vigentes as
select
  p.produto_id,
  f.filial_id,
  c.filial_id as central_filial_id,
  coalesce(own.prod_prvenda, central.prod_prvenda, head.prod_prvenda, 0.00) as prod_prvenda,
  coalesce(own.prod_prpromocao, central.prod_prpromocao, head.prod_prpromocao, 0.00) as prod_prpromocao,
  coalesce(central.prod_prvenda, head.prod_prvenda, 0.00) as preco_matriz,
  coalesce(own.prod_prcrediario, central.prod_prcrediario, head.prod_prcrediario, 0.00) as prod_prcrediario,
  coalesce(own.prod_prfidelidade, central.prod_prfidelidade, head.prod_prfidelidade, 0.00) as prod_prfidelidade,
  coalesce(own.padrao_comissao_id, central.padrao_comissao_id, head.padrao_comissao_id) as padrao_comissao_id,
  coalesce(own.desconto_maximo, central.desconto_maximo, head.desconto_maximo, 0.00) as desconto_maximo,
  -- Not a join: past eight tables, the planner stops carrying a query's conditions into the view.
  coalesce((
    select t.pmc from tetos_cmed t
    where (t.produto_id, t.filial_id) = (p.produto_id, f.filial_id)
      and (p.pmc is null or t.pmc_em >= coalesce(p.pmc_em, '-infinity'))), p.pmc) as pmc
from produtos p
cross join filiais f
join centrais c on c.central_id = f.central_id
left join precos own on own.produto_id = p.produto_id and own.filial_id = f.filial_id
left join precos central on central.produto_id = p.produto_id and central.filial_id = c.filial_id
left join precos head on head.produto_id = p.produto_id
  and head.filial_id = (select filial_id from filiais where is_central);

-- Touching the ceilings that this puts back in force sends them to the stores.
update tetos_cmed t set pmc = t.pmc
from produtos p
where p.produto_id = t.produto_id and p.pmc is null and p.pmc_em > t.pmc_em;
