-- What launches add to the result by themselves: services and consumables, and with a plus sign the discount on a `fat`.
-- An asset (x551, x406) is no expense.
create view notas_no_resultado as
select cab_nota_id, filial_id, data_recebimento as dia, 'despesa' as tipo, -sum(divida) as valor
from notas_vigentes
join itens_nota using (cab_nota_id)
where natureza = 'expense' and cfop !~ '(551|406)$'
group by cab_nota_id, filial_id, data_recebimento
union all
select cab_nota_id, filial_id, data_recebimento, 'desconto', desconto_fatura
from notas_vigentes
where desconto_fatura > 0
union all
-- Refused goods take their share of the discount with them: their debt, less what came off the bills or is owed back.
select cab_nota_id, filial_id, data_recebimento, 'desconto', greatest(-desconto, valor_compra + valor_a_receber + abatido)
from notas_vigentes n,
lateral (select coalesce(sum(valor), 0) as abatido from abatimentos a where a.cab_nota_id = n.cab_nota_id) abated,
lateral (
  select sum(desconto_fatura) as desconto
  from notas_referidas r
  join notas_vigentes original on original.chave = r.referida
  where r.chave = n.chave) referred
where valor_compra < 0 and desconto > 0;
create index on itens_nota (cab_nota_id) where natureza = 'expense';
