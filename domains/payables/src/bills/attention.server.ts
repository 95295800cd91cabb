import { addDays, type IsoDate } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import type { AttentionSource, Tally, Work } from '@webgestor/server';
import { sql } from 'kysely';
import { billsScreen, DAYS_AHEAD } from './bills.contract.ts';

/**
 * The open bills that fall due so many days from today. The list filters every store by one date, so today is the
 * earliest of the stores' own, and no bill is called overdue before its day ends.
 */
async function fallingDue({ tx, actor, now }: Work, days: Sql): Promise<(Tally & { hoje: IsoDate }) | undefined> {
  const ours = among('filial_id', actor.storeIds);
  const { rows } = await sql<Tally & { hoje: IsoDate }>`
    select count(*) as quantidade, sum(contpag_valor) as valor, hoje
    from contas_abertas,
    (select min((${now}::timestamptz at time zone fuso)::date) as hoje from filiais where ${ours}) clocks
    where ${ours} and contpag_vencimento - hoje ${days}
    group by hoje`.execute(tx);
  return rows[0];
}

export const overdueBills: AttentionSource = {
  assunto: 'contas_vencidas',
  screen: billsScreen,
  position: 60,
  counts: ['conta vencida', 'contas vencidas'],
  detalhe: 'em atraso',
  icone: 'alert',
  cor: 'red',
  async find(work) {
    const due = await fallingDue(work, sql`< 0`);
    return due && { ...due, query: `ate=${addDays(due.hoje, -1)}` };
  },
};

export const billsDueSoon: AttentionSource = {
  assunto: 'contas_a_vencer',
  screen: billsScreen,
  position: 61,
  counts: ['conta a vencer', 'contas a vencer'],
  detalhe: `em ${DAYS_AHEAD + 1} dias`,
  icone: 'due',
  cor: 'blue',
  async find(work) {
    const due = await fallingDue(work, sql`between 0 and ${DAYS_AHEAD}`);
    return due && { ...due, query: `de=${due.hoje}&ate=${addDays(due.hoje, DAYS_AHEAD)}` };
  },
};
