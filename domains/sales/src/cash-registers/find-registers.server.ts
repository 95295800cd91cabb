import { groupBy, type InputOf, notFound, refusal, type Schema } from '@webgestor/contract';
import { daysBetween, decimal, toLocalTime } from '@webgestor/core';
import { among, countOf, paged, type Sql } from '@webgestor/database';
import { requireStore, type Work } from '@webgestor/server';
import { type SelectQueryBuilder, sql } from 'kysely';
import { groupedAmounts, listedFigures, paymentMethods, summarise } from './cash-figures.ts';
import { copiedSalesMoney, loadEntries } from './register-money.server.ts';
import type {
  CashSummary,
  ListedDay,
  ListedFigures,
  ListedCashRegister,
  CashRegisterDetail,
  cashRegistersContract,
} from './cash-registers.contract.ts';

type Contract = typeof cashRegistersContract;

interface Choice {
  store?: number | null;
  number?: number | null;
  from?: string | null;
  to?: string | null;
  tipo?: 'A' | 'F';
}

const dayColumn = (tipo: Choice['tipo']) => (tipo === 'F' ? 'dia_fechamento' : 'dia_abertura');

function chosen(
  { tx, actor, now }: Work,
  { store, number, from, to, tipo }: Choice,
): SelectQueryBuilder<Schema, 'caixas', object> {
  if (store) requireStore(actor, store);
  return tx
    .selectFrom('caixas')
    .where(among('caixas.filial_id', store ? [store] : actor.storeIds))
    .$if(Boolean(number), (query) => query.where('caixa_id', '=', number!))
    .$if(tipo === 'F', (query) => query.where(sql<boolean>`${closing(now)} is not null`))
    .$if(Boolean(from), (query) => query.where(dayColumn(tipo), '>=', from!))
    .$if(Boolean(to), (query) => query.where(dayColumn(tipo), '<=', to!));
}

/** A daily register is open until its day ends. */
function closing(now: Date) {
  return sql<Date | null>`case when origem <> 'diario' or fechamento < ${now} then fechamento end`;
}

function withStore(registers: ReturnType<typeof chosen>, now: Date) {
  return registers
    .innerJoin('filiais', 'filiais.filial_id', 'caixas.filial_id')
    .select(['caixa_id', 'caixas.filial_id', 'fantasia', 'fuso', 'abertura', closing(now).as('fechamento')]);
}

function inOrder({ now }: Work, registers: ReturnType<typeof chosen>, tipo: Choice['tipo']) {
  return withStore(registers, now)
    .orderBy(dayColumn(tipo), 'desc')
    .orderBy(tipo === 'F' ? 'caixas.fechamento' : 'abertura', 'desc')
    .orderBy('caixas.filial_id')
    .orderBy('caixa_id', 'desc');
}

async function withFigures(
  { tx }: Work,
  registers: readonly Omit<ListedCashRegister, keyof ListedFigures>[],
  salesMoney?: Sql,
): Promise<ListedCashRegister[]> {
  const entriesOf = await loadEntries(tx, registers, salesMoney);
  return registers.map((register) => ({ ...register, ...listedFigures([entriesOf(register)]) }));
}

const WAS_COUNTED = sql<boolean>`
  exists (select from valores_contados v where (v.filial_id, v.caixa_id) = (caixas.filial_id, caixas.caixa_id))`;

/** Every register of a choice that was counted. It takes `browse`. */
export async function countedRegisters(work: Work, choice: Choice): Promise<ListedCashRegister[]> {
  const registers = await inOrder(work, chosen(work, choice).where(WAS_COUNTED), choice.tipo).execute();
  return registers.length > 0 ? withFigures(work, registers, await copiedSalesMoney(work, registers)) : [];
}

export const differs = ({ diferenca }: ListedFigures): boolean => !decimal(diferenca ?? '0').isZero();

/** A difference is worked out from all of a register's money, so finding them reads every counted one. */
const MOST_DAYS_OF_DIFFERENCES = 93;

export async function findCashRegisters(
  work: Work,
  { filial, caixa, inicio, final, tipo, com_diferenca, ...page }: InputOf<Contract['list']>,
): Promise<{ lista: ListedCashRegister[]; total: number }> {
  const choice = { store: filial, number: caixa, from: inicio, to: final, tipo };
  if (!com_diferenca) {
    const registers = await paged(inOrder(work, chosen(work, choice), tipo), page).execute();
    return { lista: await withFigures(work, registers), total: await countOf(chosen(work, choice)) };
  }
  if (!inicio || daysBetween(inicio, final ?? toLocalTime(work.now, 'UTC').date) >= MOST_DAYS_OF_DIFFERENCES) {
    const message = `Para ver só os caixas com diferença, escolha um período de até ${MOST_DAYS_OF_DIFFERENCES} dias.`;
    throw refusal('period-too-long', message, { field: 'inicio' });
  }
  const all = (await countedRegisters(work, choice)).filter(differs);
  const { pagina, porPagina = 10 } = page;
  return { lista: pagina ? all.slice((pagina - 1) * porPagina, pagina * porPagina) : all, total: all.length };
}

export async function readCashRegister(
  work: Work,
  { filial_id, caixa_id }: InputOf<Contract['read']>,
): Promise<CashRegisterDetail> {
  const register = await withStore(chosen(work, { store: filial_id }), work.now)
    .select(['origem', 'operador_abertura', 'operador_fechamento', 'valor_abertura', 'caixas.versao'])
    .where('caixa_id', '=', caixa_id)
    .executeTakeFirstOrThrow(() => notFound('Caixa não encontrado.'));
  const entries = (await loadEntries(work.tx, [register]))(register);
  const resumo = summarise(entries);
  const formas = paymentMethods(entries);
  const totals = resumo.totais[0]!;
  return {
    ...register,
    ...totals,
    ...listedFigures([entries]),
    ...groupedAmounts(entries),
    desconto: totals.desconto_vendas,
    subsidio: totals.vendas_subsidio,
    pix: formas.find(({ forma }) => forma === '17')?.valor ?? '0.00',
    resumo,
    formas,
  };
}

export async function findDays(
  work: Work,
  { dataI, dataF, tipo, ...page }: InputOf<Contract['days']>,
): Promise<{ lista: ListedDay[]; total: number }> {
  const day = sql<string>`${sql.ref(dayColumn(tipo))}`.as('data');
  const all = await chosen(work, { from: dataI, to: dataF, tipo })
    .select(day)
    .distinct()
    .orderBy('data', 'desc')
    .execute();
  const { pagina, porPagina = 10 } = page;
  const days = pagina ? all.slice((pagina - 1) * porPagina, pagina * porPagina) : all;
  if (days.length === 0) return { lista: [], total: all.length };

  const registers = await chosen(work, { from: days.at(-1)!.data, to: days[0]!.data, tipo })
    .select(['filial_id', 'caixa_id', day])
    .orderBy('data', 'desc')
    .execute();
  const entriesOf = await loadEntries(work.tx, registers, await copiedSalesMoney(work, registers));
  const lista = [...groupBy(registers, ({ data }) => data)].map(([data, ofDay]) => ({
    data,
    quant_caixa: ofDay.length,
    ...listedFigures(ofDay.map(entriesOf)),
  }));
  return { lista, total: all.length };
}

export async function readDay(work: Work, { dataI, tipo, filial_id }: InputOf<Contract['day']>): Promise<CashSummary> {
  const registers = await chosen(work, { store: filial_id, from: dataI, to: dataI, tipo })
    .select(['filial_id', 'caixa_id'])
    .execute();
  return summarise(registers.flatMap(await loadEntries(work.tx, registers)));
}
