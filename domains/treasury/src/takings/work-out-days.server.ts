import { groupBy, pluck } from '@webgestor/contract';
import { type CardReceivable, type IsoDate, startOfMonth, sum } from '@webgestor/core';
import { type Database, excluded, insertRows, rowsOf, type Sql } from '@webgestor/database';
import type { Stored } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import {
  cardsOn,
  CLIENT_PAYMENT,
  daysTable,
  nameOf,
  onDays,
  type StoreDay,
  TAKINGS,
  type TillPayment,
  withNeighbours,
} from './load-takings.server.ts';

const FAULTS = { notAtAcquirer: 'sem_adquirente', noReceipt: 'sem_cupom', overcharged: 'taxa_maior' } as const;

const POPULAR_PHARMACY_CONTEST_DAYS = 90;

const paysDebt = ({ payment }: CardReceivable): boolean => payment?.key.startsWith(CLIENT_PAYMENT) ?? false;

interface CardRows {
  recebiveis_dia: Stored<'recebiveis_dia'>[];
  divergencias_cartao: Stored<'divergencias_cartao'>[];
}

/** What `recebiveis_dia` and `divergencias_cartao` should hold for some days. It both keeps them and checks them. */
export async function cardRows(tx: Database, days: readonly StoreDay[]): Promise<CardRows> {
  const stores = await cardsOn(tx, days);
  const recebiveis_dia = stores.flatMap(({ filial_id, receivables }) => {
    const groups = groupBy(
      receivables,
      (each) => `${each.day}${each.method}${each.brand}${each.dueOn}${paysDebt(each)}`,
    );
    return [...groups.values()].map((group) => {
      const { day, method, brand, dueOn } = group[0]!;
      return {
        filial_id,
        dia: day,
        modalidade: method,
        bandeira: brand,
        vencimento: dueOn,
        de_cliente: paysDebt(group[0]!),
        pagamentos: group.length,
        bruto: sum(pluck(group, 'gross')).toFixed(2),
        taxa: sum(group.flatMap(({ fee }) => fee ?? [])).toFixed(2),
        sem_taxa: sum(group.flatMap(({ fee, gross }) => (fee ? [] : gross))).toFixed(2),
      };
    });
  });
  const divergencias_cartao = stores.flatMap(({ filial_id, faults }) =>
    faults.map((fault) => ({
      filial_id,
      dia: fault.day,
      tipo: FAULTS[fault.fault],
      codigo: fault.key,
      minuto: fault.minute ?? fault.payment?.minute ?? null,
      venda_id: (fault.payment as TillPayment | undefined)?.venda_id ?? null,
      modalidade: fault.method,
      bandeira: fault.brand,
      autorizacao: fault.authorisation,
      bruto: fault.gross.toFixed(2),
      valor: fault.amount.toFixed(2),
      taxa_cobrada: fault.fees?.charged.toFixed(2) ?? null,
      taxa_tabela: fault.fees?.agreed.toFixed(2) ?? null,
    })),
  );
  return { recebiveis_dia, divergencias_cartao };
}

export function cashRows(days: readonly StoreDay[]): Sql {
  return sql`
    select filial_id, dia, caixa_id, sum(valor) as valor,
      coalesce(sum(valor) filter (where starts_with(chave, ${CLIENT_PAYMENT})), 0) as de_clientes
    from ${onDays(days, sql`(select * from ${TAKINGS} takings where forma = '01')`)} cash
    group by filial_id, dia, caixa_id`;
}

export function subsidyRows(days: readonly StoreDay[]): Sql {
  return sql`
    select filial_id, dia, pagador_id, sum(valor) as valor
    from (select filial_id, dia, pagador, sum(valor) as valor from ${onDays(days, sql`subsidios_vigentes`)} s group by 1, 2, 3) s
    join pagadores p on busca(p.pagador) = busca(s.pagador)
    group by filial_id, dia, pagador_id`;
}

async function workOutSubsidies(tx: Database, days: readonly StoreDay[]): Promise<void> {
  await sql`
    insert into pagadores (pagador, dias_contestacao)
    select min(pagador), case when busca(pagador) = busca('Farmácia Popular') then ${POPULAR_PHARMACY_CONTEST_DAYS}::integer end
    from (select distinct pagador from ${onDays(days, sql`subsidios_vigentes`)} s) named
    where not exists (select from pagadores p where busca(p.pagador) = busca(named.pagador))
    group by busca(pagador)
    order by 1`.execute(tx);
  await sql`insert into subsidios_dia ${subsidyRows(days)}`.execute(tx);
  const months = uniqBy(
    days.map(({ filial_id, dia }) => ({ filial_id, dia: startOfMonth(dia) })),
    nameOf,
  );
  await sql`
    merge into repasses r
    using (
      select days.filial_id, days.dia as mes, p.pagador_id, (
        select coalesce(sum(valor), 0) from subsidios_dia s
        where s.filial_id = days.filial_id and s.pagador_id = p.pagador_id
          and s.dia >= days.dia and s.dia < days.dia + interval '1 month') as esperado
      from ${daysTable(months)}, pagadores p
      order by mes, filial_id, pagador_id) owed
    on (r.filial_id, r.mes, r.pagador_id) = (owed.filial_id, owed.mes, owed.pagador_id)
    when matched and r.esperado <> owed.esperado then update set esperado = owed.esperado
    when not matched and owed.esperado <> 0 then insert (filial_id, mes, pagador_id, esperado)
      values (owed.filial_id, owed.mes, owed.pagador_id, owed.esperado)`.execute(tx);
}

type DepositKey = Pick<Stored<'depositos_cartao'>, 'filial_id' | 'vencimento' | 'modalidade'>;

/** Sums some deposits again, and gives those that changed. */
async function sumDeposits(tx: Database, touched: readonly DepositKey[]): Promise<ChangedDeposit[]> {
  const keys = uniqBy(touched, (key) => `${key.filial_id}${key.modalidade}${key.vencimento}`).map(
    ({ filial_id, vencimento, modalidade }) => ({ filial_id, vencimento, modalidade }),
  );
  const { rows } = await sql<ChangedDeposit>`
    insert into depositos_cartao as d (filial_id, vencimento, modalidade, pagamentos, bruto, taxa, sem_taxa)
    select k.filial_id, k.vencimento, k.modalidade, sums.*
    from ${rowsOf('depositos_cartao', keys)} k,
    lateral (
      select coalesce(sum(pagamentos), 0), coalesce(sum(bruto), 0), coalesce(sum(taxa), 0), coalesce(sum(sem_taxa), 0)
      from recebiveis_dia r
      where (r.filial_id, r.vencimento, r.modalidade) = (k.filial_id, k.vencimento, k.modalidade)) sums
    order by k.vencimento, k.filial_id, k.modalidade
    on conflict (filial_id, modalidade, vencimento) do update
    set pagamentos = excluded.pagamentos, bruto = excluded.bruto, taxa = excluded.taxa, sem_taxa = excluded.sem_taxa
    where (d.pagamentos, d.bruto, d.taxa, d.sem_taxa) <> (excluded.pagamentos, excluded.bruto, excluded.taxa, excluded.sem_taxa)
    returning deposito_id, vencimento`.execute(tx);
  return rows;
}

export interface ChangedDeposit {
  deposito_id: number;
  vencimento: IsoDate;
}

/**
 * Works out again what some stores' days brought in cash, in cards and from programmes, in the same statements however
 * many there are. The treasury must be locked. Each day's mark is read before its sales, so that a sale which arrives
 * meanwhile leaves it out of date.
 */
export async function workOutDays(tx: Database, changed: readonly StoreDay[]): Promise<ChangedDeposit[]> {
  const areAmong = (days: readonly StoreDay[]) => sql<boolean>`(filial_id, dia) in (select * from ${daysTable(days)})`;
  await tx.deleteFrom('dias_a_apurar').where(areAmong(changed)).execute();
  const { rows: marks } = await sql<Stored<'dias_apurados'>>`
    select filial_id, dia, marca from ${daysTable(changed)} left join resumo_vendas_dia using (filial_id, dia)`.execute(
    tx,
  );
  await insertRows(tx, 'dias_apurados', marks)
    .onConflict((conflict) => conflict.columns(['filial_id', 'dia']).doUpdateSet(excluded('marca')))
    .execute();

  await tx.deleteFrom('dinheiro_dia').where(areAmong(changed)).execute();
  await sql`insert into dinheiro_dia ${cashRows(changed)}`.execute(tx);
  await tx.deleteFrom('subsidios_dia').where(areAmong(changed)).execute();
  await workOutSubsidies(tx, changed);

  const days = await withNeighbours(tx, changed);
  const { recebiveis_dia, divergencias_cartao } = await cardRows(tx, days);
  const before = await tx
    .deleteFrom('recebiveis_dia')
    .where(areAmong(days))
    .returning(['filial_id', 'vencimento', 'modalidade'])
    .execute();
  await insertRows(tx, 'recebiveis_dia', recebiveis_dia).execute();
  await tx.deleteFrom('divergencias_cartao').where(areAmong(days)).execute();
  await insertRows(tx, 'divergencias_cartao', divergencias_cartao).execute();
  return sumDeposits(tx, [...before, ...recebiveis_dia]);
}
