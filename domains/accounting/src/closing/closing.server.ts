import { groupBy, indexBy, type InputOf, type OutputOf, pluck, refusal, requireAccepted } from '@webgestor/contract';
import { decimal, firstDayOf, formatDate, formatMoney, formatMonth, monthOf, type YearMonth } from '@webgestor/core';
import { among, type Database, insertRows } from '@webgestor/database';
import {
  type Area,
  audit,
  browse,
  handle,
  handleBrowsing,
  handleInSteps,
  transact,
  type Work,
} from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { chosenStores, todayIn } from '../months.server.ts';
import { periodOf } from '../simples/revenue-buckets.server.ts';
import { gapsOf } from '../statement/gaps.server.ts';
import { readBooks } from '../statement/read-books.server.ts';
import { statementOf, type StatementRecord } from '../statement/statement-record.ts';
import { LINE_NAMES } from '../statement/statement.contract.ts';
import { monthStandings } from './closed-months.server.ts';
import { type Change, closingContract } from './closing.contract.ts';
import { lastIds, lateDocuments } from './late-documents.server.ts';

type Kept = Pick<StatementRecord, 'filial_id' | 'linha' | 'chave' | 'descricao' | 'valor'>;

/** A day's records say only what they are, so the day goes before that. */
function toKeep(records: readonly StatementRecord[]): Kept[] {
  return records
    .filter(({ linha }) => linha !== 'repeated')
    .map(({ filial_id, linha, chave, dia, descricao, valor }) => ({
      filial_id,
      linha,
      chave,
      valor,
      descricao: chave.includes(dia) ? `${formatDate(dia)}: ${descricao}` : descricao,
    }));
}

function reasonFor(before: Kept | undefined, now: Kept | undefined): string {
  if (!before) return `Entrou depois: ${now!.descricao}`;
  if (!now) return `Deixou de contar: ${before.descricao}`;
  if (before.descricao !== now.descricao)
    return `${now.descricao} (era ${before.descricao.replace(/^[\d/]{10}: /, '')})`;
  return `${now.linha === 'cost' ? 'Custo recalculado' : 'Mudou de valor'}: ${now.descricao}`;
}

function changesBetween(kept: readonly Kept[], current: readonly Kept[], names: Map<number, string>): Change[] {
  const nameOf = ({ filial_id, linha, chave }: Kept): string => `${filial_id}/${linha}/${chave}`;
  const [then, now] = [indexBy(kept, nameOf), indexBy(current, nameOf)];
  const order = Object.keys(LINE_NAMES);
  return [...new Map([...then, ...now])]
    .sort(([a, first], [b, second]) => order.indexOf(first.linha) - order.indexOf(second.linha) || a.localeCompare(b))
    .flatMap(([chave, { filial_id, linha }]) => {
      const [antes, agora] = [then.get(chave)?.valor ?? null, now.get(chave)?.valor ?? null];
      const diferenca = decimal(agora ?? '0').minus(antes ?? '0');
      if (diferenca.isZero()) return [];
      const motivo = reasonFor(then.get(chave), now.get(chave));
      const fantasia = names.get(filial_id)!;
      return { chave, fantasia, linha: LINE_NAMES[linha], motivo, antes, agora, diferenca: diferenca.toFixed(2) };
    });
}

const resultOf = (records: readonly Kept[] = []): string | null =>
  records.length > 0 ? (statementOf(records).result?.toFixed(2) ?? null) : null;

const byStore = (records: readonly Kept[]): Map<number, Kept[]> => groupBy(records, ({ filial_id }) => filial_id);

async function readClosing(
  { mes, filial_id, pagina = 1, porPagina = 50 }: InputOf<typeof closingContract.read>,
  work: Work,
): Promise<OutputOf<typeof closingContract.read>> {
  const { tx } = work;
  const stores = await chosenStores(work, filial_id);
  const storeIds = pluck(stores, 'filial_id');
  const current = toKeep((await readBooks(work, { storeIds, ...periodOf(mes), detailed: true })).records);
  const theirs = sql<boolean>`${among('filial_id', storeIds)} and mes = ${firstDayOf(mes)}`;
  const heads = await tx.selectFrom('meses_fechados').selectAll().where(theirs).execute();
  const closings = indexBy(heads, (closing) => closing.filial_id);
  const { rows: kept } = await sql<Kept>`select * from registros_fechados where ${theirs}`.execute(tx);

  const names = new Map(stores.map((store) => [store.filial_id, store.fantasia]));
  const changes = changesBetween(
    kept,
    current.filter((record) => closings.has(record.filial_id)),
    names,
  );
  const [then, now] = [byStore(kept), byStore(current)];
  return {
    lista: changes.slice((pagina - 1) * porPagina, pagina * porPagina),
    total: changes.length,
    lojas: stores.map((store) => ({
      ...store,
      fechado_em: closings.get(store.filial_id)?.fechado_em ?? null,
      fechado_por: closings.get(store.filial_id)?.fechado_por ?? null,
      resultado_fechado: resultOf(then.get(store.filial_id)),
      resultado: resultOf(now.get(store.filial_id)),
    })),
    tardios: changes.length > 0 ? await lateDocuments(tx, storeIds, mes) : [],
  };
}

async function dropClosings(tx: Database, storeIds: readonly number[], month: YearMonth): Promise<number[]> {
  await lockStores(tx, storeIds);
  const gone = await tx
    .deleteFrom('meses_fechados')
    .where(among('filial_id', storeIds))
    .where('mes', '=', firstDayOf(month))
    .returning('filial_id')
    .execute();
  return pluck(gone, 'filial_id');
}

/** The ids are read before the figures, so a document that slips in between is listed as late and never hidden. */
async function prepareClosing(work: Work, { mes, filial_id, avisos_aceitos }: InputOf<typeof closingContract.close>) {
  const storeIds = pluck(await chosenStores(work, filial_id), 'filial_id');
  if (mes >= monthOf(await todayIn(work, storeIds)))
    throw refusal('month-not-over', `${formatMonth(mes)} ainda não terminou.`, { field: 'mes' });
  const ids = await lastIds(work.tx);
  const scope = { storeIds, ...periodOf(mes), detailed: true };
  const books = await readBooks(work, scope);
  if (books.records.length === 0)
    throw refusal('empty-month', `Não há vendas nem despesas em ${formatMonth(mes)}. Importe os documentos do mês.`);
  const [standing] = await monthStandings(work.tx, storeIds, [mes], books.records);
  const replaced =
    'Os números do fechamento anterior serão trocados pelos de agora, e a lista do que mudou será apagada.';
  requireAccepted(
    [
      ...(await gapsOf(work.tx, books, scope)).map(({ assunto, texto }) => ({
        code: `incomplete-${assunto}`,
        message: texto,
      })),
      ...(standing?.situacao === 'alterado' ? [{ code: 'closed-before', message: replaced }] : []),
    ],
    avisos_aceitos,
  );
  return { storeIds, ids, kept: toKeep(books.records) };
}

const close = handleInSteps(closingContract.close, async (input, { runtime, actor }) => {
  const { storeIds, ids, kept } = await browse(runtime, actor, (work) => prepareClosing(work, input));
  const [mes, name, ofStore] = [firstDayOf(input.mes), formatMonth(input.mes), byStore(kept)];
  await transact(runtime, actor, async (work) => {
    const { tx, now } = work;
    await dropClosings(tx, storeIds, input.mes);
    const heads = storeIds.map((filial_id) => ({ filial_id, mes, fechado_em: now, fechado_por: actor.name, ...ids }));
    await insertRows(tx, 'meses_fechados', heads).execute();
    await insertRows(
      tx,
      'registros_fechados',
      kept.map((record) => ({ ...record, mes })),
    ).execute();
    for (const storeId of storeIds) {
      const result = resultOf(ofStore.get(storeId));
      const description = `${name}, ${result ? `com resultado de ${formatMoney(result)}` : 'sem resultado'}`;
      await audit(work, { action: 'fechar', entity: 'meses_fechados', storeId, description });
    }
  });
  return { msg: `${name} fechado. Um documento atrasado ainda entra, e o mês mostra o que mudou.` };
});

const reopen = handle(closingContract.reopen, async ({ mes, filial_id }, work) => {
  const reopened = await dropClosings(work.tx, filial_id ? [filial_id] : work.actor.storeIds, mes);
  if (reopened.length === 0) throw refusal('not-closed', `${formatMonth(mes)} não está fechado.`, { status: 409 });
  for (const storeId of reopened)
    await audit(work, { action: 'reabrir', entity: 'meses_fechados', storeId, description: formatMonth(mes) });
  return { msg: `${formatMonth(mes)} reaberto.` };
});

export const closingArea: Area = { routes: [handleBrowsing(closingContract.read, readClosing), close, reopen] };
