import { profitScreen, salesStatisticScreen, UNCOSTED_COLUMN } from '@webgestor/analytics/contract';
import { WEEKDAY_NAME } from '@webgestor/analytics/server';
import { columnOf } from '@webgestor/contract';
import { daysBetween } from '@webgestor/core';
import { asJson } from '@webgestor/database';
import { percentage } from '@webgestor/files';
import { billsScreen } from '@webgestor/payables/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { salesFigures } from '@webgestor/sales/server';
import { type DeclaredReport, during, inPeriod, PERIOD_AND_STORE, picked, STORE_NAME } from '@webgestor/stores/server';
import { catchUpBrowsing, forecast } from '@webgestor/treasury/server';
import { sql } from 'kysely';

const { text, code, date, amount, price, percent } = columnOf;

const FURTHEST_DAY = 730;

const cashFlow: DeclaredReport = {
  id: 602,
  group: 'Financeiro',
  path: 'fluxo-de-caixa',
  name: 'Previsão de fluxo de caixa',
  description:
    'De hoje em diante, até dois anos, a partir do saldo de Bancos e Cofres: as vendas pela média das últimas oito semanas, no prazo de cada cartão, e o que vence a receber e a pagar. As contas vencidas contam hoje.',
  needs: [billsScreen, accountsScreen, salesStatisticScreen],
  filters: PERIOD_AND_STORE,
  usual: 'Próximos 30 dias',
  columns: [
    date('dia', 'Data'),
    text('semana', 'Dia'),
    amount('vendas', 'Vendas previstas'),
    amount('cartoes', 'Cartões e Pix'),
    amount('receber', 'A receber'),
    amount('pagar', 'A pagar'),
    amount('saldo', 'Saldo do dia'),
    price('acumulado', 'Acumulado'),
  ],
  async query(criteria, work) {
    const { dataF, today, picks } = criteria;
    await catchUpBrowsing(work);
    const days = Math.min(Math.max(daysBetween(today, dataF) + 1, 0), FURTHEST_DAY);
    const { lista } = await forecast(work, picks.filial_id ?? work.actor.storeIds, days);
    return {
      rows: sql`
        select dia, ${WEEKDAY_NAME}, vendas, cartoes, repasses + receber as receber, pagar, saldo, acumulado
        from json_to_recordset(${asJson(lista)}) days (
          dia date, vendas numeric, cartoes numeric, repasses numeric, receber numeric, pagar numeric, saldo numeric,
          acumulado numeric)
        where ${inPeriod(criteria, 'dia')}`,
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
