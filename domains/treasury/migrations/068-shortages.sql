-- What a receiving found short or damaged is a credit too.
create or replace view creditos_fornecedor as
select n.filial_id, f.fornecedor_id, n.dia, 'nota_devolucao' as tipo, 'NF-e ' || n.nota_fiscal as descricao,
  n.valor_devolvido as valor, null::bigint as lancamento_id, null::integer as contas_pagar_id
from notas_saida_vigentes n
join fornecedores f on f.forn_cnpj = n.destinatario_cnpj
where n.valor_devolvido > 0
union all
select a.filial_id, a.fornecedor_id, (a.instante at time zone fuso)::date, 'devolucao',
  case when count(*) = 1 then min(produto) else count(*) || ' itens' end, sum(valor_credito), null, null
from devolucoes_sem_nota a
join filiais using (filial_id)
join produtos using (produto_id)
where valor_credito > 0
group by a.filial_id, a.fornecedor_id, a.instante, fuso
union all
select n.filial_id, n.fornecedor_id, n.data_recebimento, 'recusa', 'NF-e ' || r.nota_fiscal, n.valor_a_receber, null, null
from notas_vigentes n
join notas_recebidas r using (chave)
where n.valor_a_receber > 0
union all
select n.filial_id, n.fornecedor_id, n.data_recebimento, 'conferencia', 'NF-e ' || r.nota_fiscal, n.valor_falta, null, null
from notas_vigentes n
join notas_recebidas r using (chave)
where n.valor_falta > 0
union all
select filial_id, fornecedor_id, dia, tipo, coalesce(descricao, ''),
  case when tipo in ('falta', 'avaria') then valor else -valor end, lancamento_id, null
from lancamentos_vigentes
where fornecedor_id is not null
union all
select filial_id, fornecedor_id, contpag_datapag, 'abatimento', 'Documento ' || contpag_num_doc, -contpag_valorpago, null,
  contas_pagar_id
from contas_vigentes
where paga_com_credito;
