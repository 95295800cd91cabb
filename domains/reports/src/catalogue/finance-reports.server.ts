import { salesStatisticScreen } from '@webgestor/analytics/contract';
import { WEEKDAY_NAME } from '@webgestor/analytics/server';
import { columnOf } from '@webgestor/contract';
import { daysBetween } from '@webgestor/core';
import { asJson } from '@webgestor/database';
import { billsScreen } from '@webgestor/payables/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { type DeclaredReport, inPeriod, PERIOD_AND_STORE } from '@webgestor/stores/server';
import { catchUpBrowsing, forecast } from '@webgestor/treasury/server';
import { sql } from 'kysely';

const { text, date, amount, price } = columnOf;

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

export const FINANCE_REPORTS = [cashFlow];
