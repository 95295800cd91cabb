import { groupBy, indexBy, type OutputOf, pluck } from '@webgestor/contract';
import { addDays, decimal, expectedTakings, type IsoDate, sum, type Takings } from '@webgestor/core';
import { among } from '@webgestor/database';
import { OPEN_DEBTS } from '@webgestor/receivables/server';
import { type Area, can, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { moneyAccountsScreen } from '../accounts/accounts.contract.ts';
import { payerMonths } from '../payers/payer-months.server.ts';
import { handleCaughtUp } from '../takings/catch-up.server.ts';
import { todayOf } from '../today.server.ts';
import { forecastCash, type ForecastDay, forecastScreen } from './forecast.contract.ts';
import { inTheBank } from './in-the-bank.server.ts';
import { startingCash } from './starting-cash.server.ts';

/** Eight of each weekday. */
const RECENT_DAYS = 56;

/** What clients paid of their debts is left out, since the debts still open are forecast by themselves. */
async function recentTakings({ tx }: Work, storeIds: readonly number[], today: IsoDate): Promise<Takings[]> {
  const recent = sql`${among('filial_id', storeIds)} and dia between ${addDays(today, -RECENT_DAYS)} and ${today}`;
  const { rows } = await sql<Takings>`
    select dia as "soldOn", vencimento as "dueOn", sum(valor) as amount
    from (
      select dia, vencimento, bruto - taxa as valor from recebiveis_dia where ${recent} and not de_cliente
      union all
      select dia, dia, valor - de_clientes from dinheiro_dia where ${recent}) takings
    group by 1, 2
    having sum(valor) <> 0`.execute(tx);
  return rows;
}

type Due = Pick<ForecastDay, 'dia' | 'cartoes' | 'receber' | 'pagar'>;

/** An overdue bill falls on today. Overdue money owed to us is not counted on. */
async function fallingDue({ tx }: Work, storeIds: readonly number[], today: IsoDate, last: IsoDate): Promise<Due[]> {
  const theirs = among('filial_id', storeIds);
  const { rows } = await sql<Due>`
    select dia, sum(cartoes) as cartoes, sum(receber) as receber, sum(pagar) as pagar
    from (
      select vencimento as dia, bruto - taxa - baixado as cartoes, 0.00 as receber, 0.00 as pagar
      from depositos_cartao where ${theirs}
      union all
      select vence_em, 0.00, saldo, 0.00 from ${OPEN_DEBTS} d where ${theirs}
      union all
      select greatest(contpag_vencimento, ${today}), 0.00, 0.00, contpag_valor from contas_abertas where ${theirs}) due
    where dia between ${today} and ${last}
    group by dia`.execute(tx);
  return rows;
}

/** Each day from today, for `days` days after it. It starts from zero for an actor who may not see the accounts. */
export async function forecast(
  work: Work,
  storeIds: readonly number[],
  days: number,
): Promise<OutputOf<typeof forecastCash>> {
  const today = await todayOf(work);
  const last = addDays(today, days);
  const inicio = can(work.actor, moneyAccountsScreen.name) ? await startingCash(work, storeIds) : null;
  const selling = expectedTakings(await recentTakings(work, storeIds, today), today, last);
  const due = indexBy(await fallingDue(work, storeIds, today, last), ({ dia }) => dia);
  const unpaid = await payerMonths(work, storeIds, sql`pago_em is null and mes >= ${addDays(today, -400)}`);
  const owed = groupBy(unpaid, ({ vencimento }) => vencimento);

  let cash = decimal(inicio?.total ?? '0');
  const lista = Array.from({ length: days + 1 }, (_, ahead): ForecastDay => {
    const dia = addDays(today, ahead);
    const { cartoes = '0.00', receber = '0.00', pagar = '0.00' } = due.get(dia) ?? {};
    const vendas = selling.get(dia)?.toFixed(2) ?? '0.00';
    const repasses = sum(pluck(owed.get(dia) ?? [], 'a_receber')).toFixed(2);
    const saldo = sum([vendas, cartoes, repasses, receber]).minus(pagar);
    cash = cash.plus(saldo);
    return { dia, vendas, cartoes, repasses, receber, pagar, saldo: saldo.toFixed(2), acumulado: cash.toFixed(2) };
  });
  return { lista, inicio, falta_em: lista.find(({ acumulado }) => decimal(acumulado).lt(0))?.dia ?? null };
}

export const forecastArea: Area = {
  screens: [forecastScreen],
  headlines: [inTheBank],
  routes: [
    handleCaughtUp(forecastCash, ({ filial_id, dias = 30 }, work) =>
      forecast(work, filial_id ? [filial_id] : work.actor.storeIds, dias),
    ),
  ],
};
