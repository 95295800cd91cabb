import { profitScreen, salesStatisticScreen, UNCOSTED_COLUMN } from '@webgestor/analytics/contract';
import { WEEKDAY_NAME } from '@webgestor/analytics/server';
import { columnOf } from '@webgestor/contract';
import { addDays, STORE_CREDIT } from '@webgestor/core';
import { percentage } from '@webgestor/files';
import { billsScreen } from '@webgestor/payables/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { OPEN_DEBTS } from '@webgestor/receivables/server';
import { paymentFigures, salesFigures } from '@webgestor/sales/server';
import { type DeclaredReport, during, inPeriod, PERIOD_AND_STORE, picked, STORE_NAME } from '@webgestor/stores/server';
import { sql } from 'kysely';

const { text, code, date, amount, price, percent } = columnOf;

const [RECENT_DAYS, FURTHEST_DAY] = [56, 730];

const cashFlow: DeclaredReport = {
  id: 602,
  group: 'Financeiro',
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
  async query(criteria, work) {
    const { dataI, dataF, today } = criteria;
    const lately = { ...criteria, dataI: addDays(today, -RECENT_DAYS), dataF: addDays(today, -1) };
    return {
      rows: sql`
        select *, ${WEEKDAY_NAME}, vendas + receber - pagar as saldo,
          sum(vendas + receber - pagar) over (order by dia) as acumulado
        from (
          select dia, coalesce(vendas, 0.00) as vendas, coalesce(receber, 0.00) as receber,
            coalesce(pagar, 0.00) as pagar
          from (select ${today}::date + ahead as dia from generate_series(0, ${sql.lit(FURTHEST_DAY)}) ahead) days
          left join (
            select extract(dow from dia) as weekday, round(sum(valor) / count(distinct dia), 2) as vendas
            from (${await paymentFigures(work, lately, 'dia')}) paid
            where forma <> ${STORE_CREDIT} group by 1) usual
              on weekday = extract(dow from dia)
          left join (select vence_em as dia, sum(saldo) as receber from ${OPEN_DEBTS} d
            where ${picked(criteria, 'filial_id')} group by 1) debts using (dia)
          left join (
            select greatest(contpag_vencimento, ${today}) as dia, sum(contpag_valor) as pagar
            from contas_abertas where ${picked(criteria, 'filial_id')} group by 1) due using (dia)
          where dia between ${dataI} and ${dataF}) flows`,
      order: 'dia',
    };
  },
};

const GROSS_PROFIT = 'receita - sem_custo - cmv';
const OPERATING_RESULT = `${GROSS_PROFIT} - baixas - operacionais`;

const incomeStatement: DeclaredReport = {
  id: 603,
  group: 'Financeiro',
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
  query: async (criteria, work) => ({
    rows: sql`
      select mes, to_char(mes, 'MM/YYYY') as referencia, filial_id, ${STORE_NAME}, sum(receita) as receita,
        sum(sem_custo) as sem_custo,
             sum(custo_medio) as cmv, sum(baixas) as baixas, sum(operacionais) as operacionais, sum(outras) as outras
      from (
        select *, 0.00 as baixas, 0.00 as operacionais, 0.00 as outras
        from (${await salesFigures(work, criteria, {
          by: ['mes', 'filial_id'],
          measures: ['receita', 'sem_custo', 'custo_medio'],
        })}) sold
        union all
        select date_trunc('month', instante at time zone fuso)::date, filial_id, 0.00, 0.00, 0.00,
          -coalesce(valor, 0.00), 0.00, 0.00
        from movimentos
        join filiais using (filial_id)
        where tipo = 'writeOff' and ${picked(criteria, 'filial_id')} and ${during(criteria, 'instante')}
        union all
        select mes, filial_id, 0.00, 0.00, 0.00, 0.00, valor * despesa_operacional::integer,
          valor * (not despesa_operacional)::integer
        from (
          select make_date(ano_refer, mes_refer, 1) as mes, filial_id, despesa_operacional,
            coalesce(contpag_valorpago, contpag_valor) as valor
          from contas_vigentes where ${picked(criteria, 'filial_id')} and favorecido_id is not null) expenses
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

export const FINANCE_REPORTS = [cashFlow, incomeStatement];
