import { groupBy, pluck } from '@webgestor/contract';
import {
  addDays,
  addMonths,
  addPercent,
  decimal,
  endOfMonth,
  type IsoDate,
  type StatementRow,
  sum,
  weekdayOf,
} from '@webgestor/core';
import { importSheet } from '@webgestor/files';
import { allOf, transact, type Work } from '@webgestor/server';
import {
  acquirerSheet,
  cardFees,
  creditsContract,
  moneyAccounts,
  moneyAccountsContract,
  payersContract,
  statementsContract,
} from '@webgestor/treasury/contract';
import { catchUp } from '@webgestor/treasury/server';
import { sql } from 'kysely';
import { acquirerCsv, SAMPLE_TERMS } from './acquirer.ts';
import { bankRows, SAMPLE_ACCOUNT } from './bank.ts';
import { addRecord, call } from './call.ts';
import type { Chain } from './chain.ts';
import { ofxOf } from './ofx.ts';
import { todayOf, type Trader } from './trade.ts';

/** How many days ago the accounts opened, the statement ends, and the acquirer's sheets begin. */
const DAYS_AGO = { opening: 28, statement: 5, sheets: 12 };

/** A payment this old leaves 20 days to contest it. */
const SHORT_PAYMENT_DAYS_AGO = 70;

const ACCEPTED = ['unlikely-day', 'unlikely-overdraft'];

async function typeFees(work: Work): Promise<void> {
  for (const { method, fromInstalments, startsOn, percent, days } of SAMPLE_TERMS) {
    const fee = { modalidade: method, desde_parcelas: fromInstalments, vigente_desde: startsOn, prazo_dias: days };
    await addRecord(work, cardFees, { ...fee, taxa_percentual: String(percent) });
  }
}

/** Programmes pay on the 20th. One month of Farmácia Popular came short. */
async function payMonths(work: Work, today: IsoDate): Promise<void> {
  const months = await work.tx
    .selectFrom('repasses as r')
    .innerJoin('pagadores as p', 'p.pagador_id', 'r.pagador_id')
    .select(['repasse_id', 'mes', 'esperado', 'dias_contestacao'])
    .where('esperado', '>', '0')
    .orderBy('repasse_id')
    .execute();
  const shortOn = addDays(today, -SHORT_PAYMENT_DAYS_AGO);
  for (const { repasse_id, mes, esperado, dias_contestacao } of months) {
    const next = addMonths(mes, 1);
    const isShort = dias_contestacao !== null && next <= shortOn && shortOn <= endOfMonth(next);
    const [dia, valor] = isShort ? [shortOn, addPercent(esperado, '-6').toFixed(2)] : [addDays(next, 19), esperado];
    if (dia < today) await call(work, payersContract.receive, { repasse_id, dia, valor, avisos_aceitos: ACCEPTED });
  }
}

/** Opens each store's safe, whose week of cash goes to the bank on Monday. */
async function openSafes(
  work: Work,
  { stores }: Chain,
  bankId: number,
  opening: IsoDate,
  today: IsoDate,
): Promise<void> {
  for (const { filial_id, tradeName } of stores) {
    const safe = {
      conta_financeira: `Cofre ${tradeName}`,
      tipo_conta: 'cofre',
      filial_id,
      recolhe_caixas: true,
    } as const;
    const conta_saida_id = await addRecord(work, moneyAccounts, {
      ...safe,
      data_abertura: opening,
      saldo_inicial: '600.00',
    });
    for (let dia = addDays(opening, 1); dia < today; dia = addDays(dia, 1)) {
      if (weekdayOf(dia) !== 1) continue;
      const { totais } = await call(work, moneyAccountsContract.statement, {
        conta_financeira_id: conta_saida_id,
        dataF: addDays(dia, -1),
      });
      const spare = decimal(totais.saldo).minus(600).dividedToIntegerBy(50).times(50);
      const deposit = {
        conta_saida_id,
        conta_entrada_id: bankId,
        dia,
        valor: spare.toFixed(2),
        avisos_aceitos: ACCEPTED,
      };
      if (spare.gt(0)) await call(work, moneyAccountsContract.post, deposit);
    }
  }
}

/** One deposit of credit cards never came, two bills were paid as one, and a credit is no one's. */
function withFaults(rows: readonly StatementRow[]): StatementRow[] {
  const late = rows.filter(({ memo }) => memo.endsWith('CREDITO')).at(-10);
  const bills = groupBy(
    rows.filter(({ id }) => id!.startsWith('C')),
    ({ date, memo }) => date + memo,
  );
  const batch = [...bills.values()].findLast((same) => same.length > 1) ?? [];
  const together = batch.slice(0, 1).map((row) => ({ ...row, amount: sum(pluck(batch, 'amount')).toFixed(2) }));
  const unknown = rows
    .slice(-1)
    .map((row) => ({ ...row, amount: '1500.00', memo: 'TED RECEBIDA APORTE DE SÓCIO', id: 'A1' }));
  return [...rows.filter((row) => row !== late && !batch.includes(row)), ...together, ...unknown];
}

async function openAccounts(work: Work, chain: Chain, today: IsoDate): Promise<void> {
  const [from, to] = [addDays(today, -DAYS_AGO.opening), addDays(today, -DAYS_AGO.statement)];
  const bank = {
    conta_financeira: 'Cooperativa Cedro',
    tipo_conta: 'banco',
    numero_conta: SAMPLE_ACCOUNT.number,
    data_abertura: from,
  } as const;
  const conta_financeira_id = await addRecord(work, moneyAccounts, { ...bank, saldo_inicial: '0' });
  await openSafes(work, chain, conta_financeira_id, from, today);
  await payMonths(work, today);

  // It opens with enough never to have been overdrawn.
  const all = await bankRows(work, from, today);
  const lows = [...new Set(pluck(all, 'date'))].map((day) =>
    sum(
      pluck(
        all.filter(({ date }) => date <= day),
        'amount',
      ),
    ).toNumber(),
  );
  const saldo_inicial = (Math.ceil(-Math.min(0, ...lows) / 1000) * 1000 + 4000).toFixed(2);
  await call(work, moneyAccounts.update, { ...bank, conta_financeira_id, saldo_inicial });
  const rows = withFaults(all.filter(({ date }) => date <= to));
  const balance = sum([saldo_inicial, ...pluck(rows, 'amount')]).toFixed(2);
  await call(work, statementsContract.load, {
    arquivo: Buffer.from(ofxOf({ ...SAMPLE_ACCOUNT, from, to, rows, balance })),
  });
}

async function claimShortage(work: Work, today: IsoDate): Promise<void> {
  const { rows } = await sql<{ filial_id: number; fornecedor_id: number; contpag_num_doc: string }>`
    select * from contas_abertas where fornecedor_id is not null order by contpag_valor desc limit 1`.execute(work.tx);
  for (const { filial_id, fornecedor_id, contpag_num_doc } of rows) {
    const descricao = `Faltou uma caixa no documento ${contpag_num_doc}`;
    await call(work, creditsContract.post, {
      filial_id,
      fornecedor_id,
      tipo: 'falta',
      dia: addDays(today, -3),
      valor: '186.40',
      descricao,
    });
  }
}

/** Gives the chain its fees, accounts, acquirer's sheets and bank statement, once, with a few faults to find. */
export async function keepTreasury(trader: Trader): Promise<void> {
  const { runtime, actor, chain, giveWay } = trader;
  const { database } = runtime;
  const today = todayOf(trader);
  const isNew = !(await database
    .selectFrom('contas_financeiras')
    .select('versao')
    .where('tipo_conta', '=', 'cofre')
    .executeTakeFirst());
  if (isNew && !(await database.selectFrom('taxas_cartao').select('taxa_id').executeTakeFirst()))
    await transact(runtime, actor, typeFees);
  await catchUp(runtime);
  if (!isNew) return;

  const importer = allOf(runtime, 'sheets').find(({ kind }) => kind === acquirerSheet)!;
  for (const { filial_id, index } of chain.stores) {
    const sheet = await acquirerCsv(
      database,
      filial_id,
      addDays(today, -DAYS_AGO.sheets),
      addDays(today, -1),
      index === 0,
    );
    await giveWay?.();
    await importSheet(runtime, actor, importer, { filial_id, arquivo: Buffer.from(sheet) });
  }
  await giveWay?.();
  await transact(runtime, actor, async (work) => {
    await openAccounts(work, chain, today);
    await claimShortage(work, today);
  });
}
