import { columnOf, profitScreen, salesStatisticScreen, UNCOSTED_COLUMN } from '@webgestor/analytics/contract';
import { inPeriod, named, percentage, picked, salesFigures, type Sql, summaryRows } from '@webgestor/analytics/server';
import { addDays } from '@webgestor/core';
import { billsScreen } from '@webgestor/payables/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { OPEN_DEBTS } from '@webgestor/receivables/server';
import { sql } from 'kysely';
import {
  type Criteria,
  type DeclaredReport,
  during,
  PERIOD_AND_STORE,
  STORE_NAME,
  WEEKDAY_NAME,
} from './declaration.server.ts';

const { text, code, date, amount, price, count, percent } = columnOf;

function bills(criteria: Criteria): Sql {
  return sql`contas_pagar where excluida_em is null and ${picked(criteria, 'filial_id', 'plano_contas_id', 'fornecedor_id')}`;
}

const byAccount: DeclaredReport = {
  id: 601,
  path: 'contas-por-plano',
  name: 'Contas por plano de contas',
  description: 'As contas a pagar que vencem no período: o que foi pago, o que está em aberto e o que já venceu.',
  needs: [billsScreen],
  filters: [...PERIOD_AND_STORE, 'plano_contas', 'fornecedor'],
  columns: [
    text('nome', 'Plano de contas'),
    count('contas', 'Contas'),
    amount('valor', 'Valor'),
    amount('pago', 'Pago'),
    amount('aberto', 'Em aberto'),
    amount('vencido', 'Vencido'),
    percent('participacao', 'Participação'),
  ],
  query: (criteria) => ({
    rows: named(
      sql`
        select plano_contas_id, count(*) as contas, sum(contpag_valor) as valor, coalesce(sum(contpag_valorpago), 0.00) as pago,
               coalesce(sum(contpag_valor) filter (where contpag_datapag is null), 0.00) as aberto,
               coalesce(sum(contpag_valor) filter (where contpag_datapag is null and contpag_vencimento < ${criteria.today}), 0.00) as vencido
        from ${bills(criteria)} and ${inPeriod(criteria, 'contpag_vencimento')} group by 1`,
      'plano_contas_id',
    ),
    formulas: { participacao: percentage('valor', 'sum(valor) over ()') },
    order: 'valor desc, plano_contas_id',
  }),
};

const [RECENT_DAYS, FURTHEST_DAY] = [56, 730];
const ON_CREDIT = '05';

const cashFlow: DeclaredReport = {
  id: 602,
  path: 'fluxo-de-caixa',
  name: 'Previsão de fluxo de caixa',
  description:
    'De hoje em diante, até dois anos: as vendas à vista e em cartão, pela média das últimas oito semanas, e o que vence a receber e a pagar. As contas vencidas entram em hoje.',
  needs: [billsScreen, accountsScreen, salesStatisticScreen],
  filters: PERIOD_AND_STORE,
  usual: 'Próximos 30 dias',
  columns: [
    date('dia', 'Data'),
    text('semana', 'Dia'),
    amount('vendas', 'Vendas previstas'),
    amount('receber', 'A receber'),
    amount('pagar', 'A pagar'),
    amount('saldo', 'Saldo do dia'),
    price('acumulado', 'Acumulado'),
  ],
  query(criteria) {
    const { dataI, dataF, today } = criteria;
    const lately = { ...criteria, dataI: addDays(today, -RECENT_DAYS), dataF: addDays(today, -1) };
    return {
      rows: sql`
        select *, ${WEEKDAY_NAME}, vendas + receber - pagar as saldo, sum(vendas + receber - pagar) over (order by dia) as acumulado
        from (
          select dia, coalesce(vendas, 0.00) as vendas, coalesce(receber, 0.00) as receber, coalesce(pagar, 0.00) as pagar
          from (select ${today}::date + ahead as dia from generate_series(0, ${sql.lit(FURTHEST_DAY)}) ahead) days
          left join (
            select extract(dow from dia) as weekday, round(sum(valor) / count(distinct dia), 2) as vendas
            from (${summaryRows('resumo_pagamentos', lately, true)}) paid
            where forma <> ${ON_CREDIT} and pagamentos <> 0 and ${picked(criteria, 'filial_id')} group by 1) usual on weekday = extract(dow from dia)
          left join (select vence_em as dia, sum(saldo) as receber from ${OPEN_DEBTS} d where ${picked(criteria, 'filial_id')} group by 1) debts using (dia)
          left join (
            select greatest(contpag_vencimento, ${today}) as dia, sum(contpag_valor) as pagar
            from ${bills(criteria)} and contpag_valorpago is null group by 1) due using (dia)
          where dia between ${dataI} and ${dataF}) flows`,
      order: 'dia',
    };
  },
};

const GROSS_PROFIT = 'receita - sem_custo - cmv';
const OPERATING_RESULT = `${GROSS_PROFIT} - baixas - operacionais`;

const incomeStatement: DeclaredReport = {
  id: 603,
  path: 'dre',
  name: 'Resultado mensal por loja (DRE)',
  description:
    'Vendas menos CMV, baixas de estoque e despesas, pelo mês de referência. As contas de mercadoria não entram.',
  needs: [billsScreen, profitScreen],
  filters: PERIOD_AND_STORE,
  usual: 'Este ano',
  wholeMonths: true,
  columns: [
    code('referencia', 'Mês'),
    text('loja', 'Loja'),
    amount('receita', 'Vendas'),
    UNCOSTED_COLUMN,
    amount('cmv', 'CMV'),
    amount('bruto', 'Lucro bruto'),
    amount('baixas', 'Baixas'),
    amount('operacionais', 'Desp. operacionais'),
    amount('outras', 'Outras despesas'),
    amount('resultado', 'Resultado'),
    percent('margem', 'Margem'),
  ],
  query: (criteria) => ({
    rows: sql`
      select mes, to_char(mes, 'MM/YYYY') as referencia, filial_id, ${STORE_NAME}, sum(receita) as receita, sum(sem_custo) as sem_custo,
             sum(custo_medio) as cmv, sum(baixas) as baixas, sum(operacionais) as operacionais, sum(outras) as outras
      from (
        select *, 0.00 as baixas, 0.00 as operacionais, 0.00 as outras
        from (${salesFigures(criteria, { by: ['mes', 'filial_id'], measures: ['receita', 'sem_custo', 'custo_medio'] })}) sold
        union all
        select date_trunc('month', instante at time zone fuso)::date, filial_id, 0.00, 0.00, 0.00, -coalesce(valor, 0.00), 0.00, 0.00
        from movimentos join filiais using (filial_id) where tipo = 'writeOff' and ${picked(criteria, 'filial_id')} and ${during(criteria, 'instante')}
        union all
        select mes, filial_id, 0.00, 0.00, 0.00, 0.00, valor * despesa_operacional::integer, valor * (not despesa_operacional)::integer
        from (
          select make_date(ano_refer, mes_refer, 1) as mes, filial_id, despesa_operacional, coalesce(contpag_valorpago, contpag_valor) as valor
          from ${bills(criteria)} and favorecido_id is not null) expenses
        where ${inPeriod(criteria, 'mes')}) parts
      join filiais using (filial_id) group by mes, filial_id, fantasia`,
    formulas: {
      bruto: GROSS_PROFIT,
      resultado: `${OPERATING_RESULT} - outras`,
      margem: percentage(`${OPERATING_RESULT} - outras`, 'receita - sem_custo'),
    },
    order: 'mes, loja, filial_id',
    sortKeys: { referencia: 'mes' },
  }),
};

export const FINANCE_REPORTS = [byAccount, cashFlow, incomeStatement];
