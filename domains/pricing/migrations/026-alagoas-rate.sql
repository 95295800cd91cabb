-- Alagoas' usual rate is 20.5. Its stores that never chose a rate move from the list's column of 19 to that one.
with moved as (
  select distinct on (produto_id, filial_id) produto_id, filial_id, pmc_19, pmc_20_5
  from tetos_cmed t
  join filiais f using (filial_id)
  join produtos p using (produto_id)
  join (
    select produto_id, chave, min(fator) as fator
    from cmed_medicamentos cross join unnest(gtins) gtin join codigos_barras using (gtin)
    group by 1, 2
  ) pairs using (produto_id)
  join cmed_medicamentos m using (chave),
  lateral (select case when fator = 1 then p.hospitalar else fator end as units) pack,
  lateral (
    select trunc((m.pmc ->> '19')::numeric / units, 2) as pmc_19,
      trunc((m.pmc ->> '20.5')::numeric / units, 2) as pmc_20_5
  ) priced
  where f.estado = 'AL' and filial_id not in (select filial_id from aliquotas_cmed)
    and not m.isento_icms and pmc_19 = coalesce(t.retido, t.pmc) and pmc_20_5 > 0
  order by produto_id, filial_id, m.registro is distinct from coalesce(p.registro_ms, ''), pmc_20_5
)
update tetos_cmed t
set pmc = case when retido is null then pmc_20_5 else pmc end, retido = case when retido is not null then pmc_20_5 end
from moved
where (t.produto_id, t.filial_id) = (moved.produto_id, moved.filial_id);
