-- Each active flyer's and campaign's price for a product in a store, with when it holds on that store's clock.
create view ofertas as
select produto_id, filial_id, 'flyer' as regra, tabloid_id as oferta_id, tabloid as nome, preco_tabloid as preco,
  inicio_promocao as inicio, termino_promocao as termino, '00:00' as horario_inicio, '23:59' as horario_fim,
  array[true, true, true, true, true, true, true] as dias
from tabloide_produtos
join tabloides using (tabloid_id)
join tabloide_lojas using (tabloid_id)
where ativo
union all
select produto_id, filial_id, 'campaign', campanha_id, campanha, valor, null, data_encerramento, horario_inicio,
  horario_fim, array[domingo, segunda, terca, quarta, quinta, sexta, sabado]
from itens_campanha i
join campanhas c using (campanha_id)
where c.ativo and i.ativo;
comment on column ofertas.inicio is 'nullable';
