import {
  addDays,
  decimal,
  formatDate,
  formatMoney,
  type IsoDate,
  type StatementRow,
  sum,
  unseenRows,
} from '@webgestor/core';
import { pluck, pluralise } from '@webgestor/contract';
import { insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import type { Account } from '../accounts/find-accounts.server.ts';
import { matchAutomatically } from '../reconciliation/match-automatically.server.ts';
import { catchUpNow } from '../takings/catch-up.server.ts';
import { todayOf } from '../today.server.ts';
import type { LoadedStatement } from './statements.contract.ts';

/** One account's part of a file. */
export interface Statement<Row extends StatementRow = StatementRow> {
  rows: readonly Row[];
  from: IsoDate | null;
  to: IsoDate | null;
  balance: string | null;
  balanceDate: IsoDate | null;
}

/** The rows that an account does not have yet. The treasury must be locked. */
export async function newRows<Row extends StatementRow>(
  work: Work,
  account: Account,
  rows: readonly Row[],
): Promise<Row[]> {
  const days = pluck(rows, 'date').sort();
  if (days.length === 0) return [];
  const stored = await work.tx
    .selectFrom('linhas_extrato')
    .select(['dia as date', 'valor as amount', 'historico as memo', 'fitid as id'])
    .where('conta_financeira_id', '=', account.conta_financeira_id)
    .where('dia', '>=', days[0]!)
    .where('dia', '<=', days.at(-1)!)
    .orderBy('linha_id')
    .execute();
  return unseenRows(rows, stored);
}

export function beforeOpening({ data_abertura }: Account, rows: readonly StatementRow[]): string[] {
  const count = rows.filter(({ date }) => date < data_abertura).length;
  const lead = pluralise(count, 'lançamento é anterior', 'lançamentos são anteriores');
  return count > 0
    ? [`${lead} ao saldo inicial, de ${formatDate(data_abertura)}, e não se concilia${count > 1 ? 'm' : ''}.`]
    : [];
}

/** The opening that would take in an account's earlier rows, as far back as its statements run unbroken. */
async function earlierOpening({ tx }: Work, account: Account): Promise<string[]> {
  const { conta_financeira_id, data_abertura, saldo_inicial } = account;
  const files = await tx
    .selectFrom('extratos')
    .select(['primeiro_dia', 'ultimo_dia'])
    .where('conta_financeira_id', '=', conta_financeira_id)
    .orderBy('ultimo_dia', 'desc')
    .execute();
  const since = files.reduce(
    (day, { primeiro_dia, ultimo_dia }) => (primeiro_dia < day && ultimo_dia >= addDays(day, -1) ? primeiro_dia : day),
    data_abertura,
  );
  const rows = await tx
    .selectFrom('linhas_extrato')
    .select('valor')
    .where('conta_financeira_id', '=', conta_financeira_id)
    .where('dia', '>=', since)
    .where('dia', '<', data_abertura)
    .execute();
  const balance = formatMoney(decimal(saldo_inicial).minus(sum(pluck(rows, 'valor'))));
  return rows.length > 0
    ? [`Para conciliar desde ${formatDate(since)}, mude o saldo inicial em Bancos e Cofres para ${balance} nesse dia.`]
    : [];
}

/** Stores what is new in a statement, and matches what needs no person. The treasury must be locked. */
export async function storeStatement(work: Work, account: Account, statement: Statement): Promise<LoadedStatement> {
  const { tx } = work;
  const { conta_financeira_id, conta_financeira } = account;
  const today = await todayOf(work);
  // A bank lists what is scheduled, which may still not happen. It comes again in the statement of its day.
  const rows = statement.rows.filter(({ date }) => date <= today);
  const scheduled = statement.rows.length - rows.length;
  const fresh = await newRows(work, account, rows);
  const avisos = [
    ...beforeOpening(account, fresh),
    ...(scheduled > 0
      ? [`${pluralise(scheduled, 'lançamento futuro ficou', 'lançamentos futuros ficaram')} de fora.`]
      : []),
  ];
  const loaded = { conta_financeira_id, conta_financeira, novas: fresh.length, repetidas: rows.length - fresh.length };

  const past = (day: IsoDate): IsoDate => (day < today ? day : today);
  // Some banks give the moment of the export as both ends of the period.
  const period = statement.from === statement.to ? [] : [statement.from, statement.to];
  const days = [...pluck(rows, 'date'), ...period].flatMap((day) => (day ? past(day) : [])).sort();
  const saldo_em = statement.balanceDate && past(statement.balanceDate);
  const [primeiro_dia, ultimo_dia] = [days[0] ?? saldo_em, days.at(-1) ?? saldo_em];
  if (!primeiro_dia || !ultimo_dia) return { ...loaded, conciliadas: 0, avisos };
  const file = { conta_financeira_id, primeiro_dia, ultimo_dia, saldo: statement.balance, saldo_em };
  const known = await tx
    .selectFrom('extratos')
    .selectAll()
    .where('conta_financeira_id', '=', conta_financeira_id)
    .execute();
  const isKnown = known.some((each) => Object.entries(file).every(([name, value]) => each[name as 'saldo'] === value));
  if (fresh.length === 0 && isKnown) return { ...loaded, conciliadas: 0, avisos };

  const { extrato_id } = await tx.insertInto('extratos').values(file).returning('extrato_id').executeTakeFirstOrThrow();
  await insertRows(
    tx,
    'linhas_extrato',
    fresh
      .toSorted((a, b) => a.date.localeCompare(b.date))
      .map(({ date, amount, memo, id }) => ({
        conta_financeira_id,
        extrato_id,
        dia: date,
        valor: amount,
        historico: memo,
        fitid: id,
      })),
  ).execute();
  if (beforeOpening(account, fresh).length > 0) avisos.splice(1, 0, ...(await earlierOpening(work, account)));
  await catchUpNow(work);
  return { ...loaded, conciliadas: await matchAutomatically(work, account), avisos };
}
