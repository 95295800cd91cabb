import { notFound, type OutputOf, pluck, pluralise, refusal } from '@webgestor/contract';
import { endOfMonth, formatMoney, type IsoDate, startOfMonth, sum } from '@webgestor/core';
import { among, type Sql } from '@webgestor/database';
import { audit, handle, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { postEntries, reverseTypedEntry, settlementsOf } from '../accounts/entries.server.ts';
import { requireAccount } from '../accounts/find-accounts.server.ts';
import { watchedPeriods, watchedTable } from '../accounts/watched-periods.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { handleCaughtUp } from '../takings/catch-up.server.ts';
import { cardsOn, daysBehind, type TillPayment } from '../takings/load-takings.server.ts';
import { checkTypedDay, todayOf } from '../today.server.ts';
import { BRANDS } from './card-names.ts';
import { cardsContract, cardsScreen, type Deposit } from './cards.contract.ts';

export const storesOf = ({ actor }: Work, storeId?: number | null): readonly number[] =>
  storeId ? [storeId] : actor.storeIds;

export function clockTime(minute: number | null | undefined): string | null {
  return minute == null ? null : new Date(minute * 60_000).toISOString().slice(11, 16);
}

/** Lets a query for one state use the index of the open deposits. */
export const IS_OPEN = sql`bruto - taxa <> baixado`;

/**
 * Some stores' deposits, each with where it stands. Only a statement can show one to be late: past its last day a
 * deposit waits for the next, and before the account's opening it is inside the opening balance.
 */
export async function depositsOf(work: Work, storeIds: readonly number[]): Promise<Sql> {
  const today = await todayOf(work);
  return sql`(
    select d.*, bruto - taxa as liquido, bruto - taxa - baixado as aberto, conta_financeira_id, ultimo, case
      when bruto - taxa = baixado then 'baixado'
      when vencimento >= ${today} then 'previsto'
      when baixado = 0 and (vencimento < desde or desde is null) then 'anterior'
      when bruto - taxa < baixado then 'a_maior'
      when vencimento >= primeiro and vencimento < limite then 'atrasado'
      else 'a_conferir' end as situacao
    from depositos_cartao d
    left join ${watchedTable(await watchedPeriods(work, storeIds))} using (filial_id, modalidade)
    where ${among('filial_id', storeIds)} and (pagamentos > 0 or baixado <> 0))`;
}

const LISTED = sql`
  deposito_id, vencimento, modalidade, pagamentos, bruto, liquido, aberto, situacao, filial_id,
  case when taxa <> 0 or sem_taxa = 0 then taxa end as taxa, (select fantasia from filiais where filial_id = d.filial_id)`;

type Listed = Deposit & { filial_id: number };

const calendar = handleCaughtUp(cardsContract.calendar, async ({ filial_id, mes }, work) => {
  const { rows } = await sql<OutputOf<typeof cardsContract.calendar>['lista'][number]>`
    select vencimento as dia, sum(liquido) as liquido, sum(aberto) as aberto,
      coalesce(sum(aberto) filter (where situacao = 'atrasado'), 0.00) as atrasado
    from ${await depositsOf(work, storesOf(work, filial_id))} d
    where vencimento between ${startOfMonth(mes)} and ${endOfMonth(mes)}
    group by 1
    order by 1`.execute(work.tx);
  return { lista: rows };
});

const list = handleCaughtUp(cardsContract.deposits, async (input, work) => {
  const { filial_id, dataI, dataF, modalidade, situacao, pagina = 1, porPagina = 10 } = input;
  const conditions = [
    sql`vencimento between ${dataI ?? '-infinity'} and ${dataF ?? 'infinity'}`,
    modalidade && sql`modalidade = ${modalidade}`,
    situacao && sql`situacao = ${situacao}`,
    situacao && situacao !== 'baixado' && IS_OPEN,
    situacao === 'atrasado' && sql`vencimento >= (select min(primeiro_dia) from extratos)`,
  ];
  const matching = sql`${await depositsOf(work, storesOf(work, filial_id))} d where ${sql.join(conditions.filter(Boolean), sql` and `)}`;
  const { rows: lista } = await sql<Listed>`
    select ${LISTED}
    from (select * from ${matching} order by vencimento, filial_id, modalidade limit ${porPagina} offset ${(pagina - 1) * porPagina}) d`.execute(
    work.tx,
  );
  const { rows } = await sql<OutputOf<typeof cardsContract.deposits>['totais'] & { total: number }>`
    select count(*) as total, coalesce(sum(bruto), 0.00) as bruto, coalesce(sum(taxa), 0.00) as taxa,
      coalesce(sum(liquido), 0.00) as liquido, coalesce(sum(aberto), 0.00) as aberto
    from ${matching}`.execute(work.tx);
  const { total, ...totais } = rows[0]!;
  return { lista, total, totais };
});

async function findDeposits(work: Work, ids: readonly number[]): Promise<Listed[]> {
  const deposits = await depositsOf(work, work.actor.storeIds);
  const { rows } =
    await sql<Listed>`select ${LISTED} from ${deposits} d where ${among('deposito_id', ids)} order by deposito_id`.execute(
      work.tx,
    );
  if (rows.length < new Set(ids).size)
    throw notFound('Depósito não encontrado. As vendas dele podem ter mudado de dia.');
  return rows;
}

const read = handleCaughtUp(cardsContract.deposit, async ({ deposito_id }, work) => {
  const deposito = (await findDeposits(work, [deposito_id]))[0]!;
  const [store] = await cardsOn(work.tx, await daysBehind(work.tx, [deposito_id]));
  const own = (store?.receivables ?? []).filter(
    ({ method, dueOn }) => method === deposito.modalidade && dueOn === deposito.vencimento,
  );
  const lista = own.map(({ payment, row, day, brand, instalment, instalments, gross, fee }) => ({
    chave: `${day} ${(row ?? payment)!.key} ${instalment}`,
    venda_id: (payment as TillPayment | undefined)?.venda_id ?? null,
    dia: day,
    hora: clockTime(payment?.minute ?? row?.minute),
    bandeira: BRANDS[brand ?? ''] ?? null,
    autorizacao: row?.authorisation ?? payment?.authorisation ?? row?.key ?? null,
    parcela: `${instalment}/${instalments}`,
    bruto: gross.toFixed(2),
    taxa: fee?.toFixed(2) ?? null,
    liquido: gross.minus(fee ?? 0).toFixed(2),
    fonte: row ? (payment ? 'Conferido' : 'Sem cupom') : 'Tabela',
  }));
  lista.sort((a, b) => `${a.dia}${a.hora}`.localeCompare(`${b.dia}${b.hora}`));
  return { deposito, lista, baixas: await settlementsOf(work, 'deposito_id', deposito_id) };
});

const settle = handleCaughtUp(cardsContract.settle, async (input, work) => {
  const { depositos, perdido, dia, descricao } = input;
  await lockTreasury(work.tx);
  const open = (await findDeposits(work, depositos)).filter(({ situacao }) => situacao !== 'baixado');
  if (open.length === 0)
    throw refusal('already-settled', 'Não há mais nada em aberto nestes depósitos.', { status: 409 });
  const conta_financeira_id = perdido ? null : (input.conta_financeira_id ?? null);
  if (conta_financeira_id) await requireAccount(work, conta_financeira_id);
  if (dia) await checkTypedDay(work, { ...input, dia });
  const today = await todayOf(work);
  const dayOf = (due: IsoDate): IsoDate => dia ?? (due < today ? due : today);
  await postEntries(
    work,
    open.map(({ deposito_id, filial_id, vencimento, aberto }) => ({
      tipo: perdido ? 'perda_cartao' : 'cartao',
      dia: dayOf(vencimento),
      valor: aberto,
      conta_financeira_id,
      filial_id,
      deposito_id,
      descricao: descricao || null,
    })),
  );
  const outcome = perdido ? ['dado por perdido', 'dados por perdidos'] : ['recebido', 'recebidos'];
  const msg = `${pluralise(open.length, `depósito ${outcome[0]}`, `depósitos ${outcome[1]}`)}: ${formatMoney(sum(pluck(open, 'aberto')))}.`;
  await audit(work, { action: 'baixar', entity: 'depositos_cartao', description: msg });
  return { msg };
});

const reverse = handle(cardsContract.reverse, ({ lancamento_id }, work) =>
  reverseTypedEntry(work, cardsScreen.name, lancamento_id, ['cartao', 'perda_cartao']),
);

export const depositRoutes = [calendar, list, read, settle, reverse];
