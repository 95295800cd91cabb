import { addDays, type IsoDate, lastClosingDate } from '@webgestor/core';
import { pointsBalance, redeem } from '@webgestor/customers/server';
import { closeAgreement, receiveClosing, receivePayments } from '@webgestor/receivables/server';
import { type Actor, type Runtime, transact, type Work } from '@webgestor/server';
import { allStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { Random } from './random.ts';

async function billAgreements(work: Work, day: IsoDate): Promise<void> {
  const { tx } = work;
  const due = await tx
    .selectFrom('fechamentos_convenio')
    .select('fechamento_conv_id')
    .where('vencimento', '<=', day)
    .where('data_pagamento', 'is', null)
    .where('cancelado_em', 'is', null)
    .execute();
  for (const { fechamento_conv_id } of due) await receiveClosing(work, { fechamento: fechamento_conv_id });

  const agreements = await tx
    .selectFrom('convenios')
    .selectAll()
    .where('conv_dia_fechamento', '>', 0)
    .orderBy('convenio_id')
    .execute();
  for (const { convenio_id, conv_dia_fechamento } of agreements) {
    const fechamento = lastClosingDate(addDays(day, -1), conv_dia_fechamento);
    await closeAgreement(work, { convenio_id, fechamento, vencimento: addDays(fechamento, 25) });
  }
}

/** Most clients with no agreement pay what falls due in the coming days, at whichever store is at hand. */
async function collect(work: Work, day: IsoDate, random: Random): Promise<void> {
  const stores = await allStores(work.tx);
  const owing = await work.tx
    .selectFrom('debitos')
    .select(['cliente_id', sql<string>`sum(saldo)`.as('valor')])
    .where('convenio_id', 'is', null)
    .where('saldo', '<>', '0')
    .where('vencimento', '<=', addDays(day, 15))
    .groupBy('cliente_id')
    .having(sql`sum(saldo)`, '>', 0)
    .orderBy('cliente_id')
    .execute();
  const payments = owing
    .filter(() => random.chance(0.7))
    .map((debt) => ({
      ...debt,
      store: random.pick(stores),
      at: work.now,
      forma: random.pick(['01', '17', '17', '04']),
    }));
  for (const store of stores)
    await receivePayments(
      work,
      store,
      payments.filter((payment) => payment.store === store),
    );
}

async function handOutPrizes(work: Work, random: Random): Promise<void> {
  const { tx } = work;
  const prize = await tx
    .selectFrom('premios')
    .selectAll()
    .where('saldo', '>', 0)
    .orderBy('premio_id')
    .offset(random.between(0, 2))
    .executeTakeFirst();
  if (!prize) return;
  const holders = await tx
    .selectFrom('clientes as c')
    .select('cliente_id')
    .where('cli_cartao', 'is not', null)
    .where(pointsBalance, '>=', prize.num_pontos)
    .orderBy('cliente_id')
    .execute();
  if (holders.length > 0) await redeem(work, { ...random.pick(holders), premio_id: prize.premio_id });
}

/** What happens to accounts and cards at the start of a half-month, given the sales before it. */
export async function settleAccounts(runtime: Runtime, actor: Actor, day: IsoDate, at: Date): Promise<void> {
  const random = new Random(`accounts ${day}`);
  const then = { ...runtime, clock: () => at };
  await transact(then, actor, (work) => billAgreements(work, day));
  await transact(then, actor, (work) => collect(work, day, random));
  await transact(then, actor, (work) => handOutPrizes(work, random));
}
