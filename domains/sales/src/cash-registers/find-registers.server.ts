import { groupBy, type InputOf, notFound, type Schema } from '@webgestor/contract';
import { among, countOf, paged } from '@webgestor/database';
import { requireStore, type Work } from '@webgestor/server';
import { type SelectQueryBuilder, sql } from 'kysely';
import { groupedAmounts, listedFigures, paymentMethods, summarise } from './cash-figures.ts';
import { copiedSalesMoney, loadEntries } from './register-money.server.ts';
import type {
  CashSummary,
  ListedDay,
  ListedCashRegister,
  CashRegisterDetail,
  cashRegistersContract,
} from './cash-registers.contract.ts';

type Contract = typeof cashRegistersContract;

interface Choice {
  store?: number | null;
  from?: string | null;
  to?: string | null;
  tipo?: 'A' | 'F';
}

const dayColumn = (tipo: Choice['tipo']) => (tipo === 'F' ? 'dia_fechamento' : 'dia_abertura');

function chosen(
  { tx, actor, now }: Work,
  { store, from, to, tipo }: Choice,
): SelectQueryBuilder<Schema, 'caixas', object> {
  if (store) requireStore(actor, store);
  return tx
    .selectFrom('caixas')
    .where(among('caixas.filial_id', store ? [store] : actor.storeIds))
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

export async function findCashRegisters(
  work: Work,
  { filial, caixa, inicio, final, tipo, ...page }: InputOf<Contract['list']>,
): Promise<{ lista: ListedCashRegister[]; total: number }> {
  const matching = chosen(work, { store: filial, from: inicio, to: final, tipo }).$if(Boolean(caixa), (query) =>
    query.where('caixa_id', '=', caixa!),
  );
  const ordered = withStore(matching, work.now)
    .orderBy(dayColumn(tipo), 'desc')
    .orderBy(tipo === 'F' ? 'caixas.fechamento' : 'abertura', 'desc')
    .orderBy('caixas.filial_id')
    .orderBy('caixa_id', 'desc');
  const registers = await paged(ordered, page).execute();
  const entriesOf = await loadEntries(work.tx, registers);
  return {
    lista: registers.map((register) => ({ ...register, ...listedFigures([entriesOf(register)]) })),
    total: await countOf(matching),
  };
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
