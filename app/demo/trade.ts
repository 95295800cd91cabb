import { groupBy } from '@webgestor/contract';
import { addDays, daysBetween, endOfMonth, type IsoDate, startOfMonth, toLocalTime } from '@webgestor/core';
import { among } from '@webgestor/database';
import type { FileSource } from '@webgestor/files/zip';
import {
  loadStoreFiles,
  pushCancellations,
  pushCashRegisters,
  pushReturns,
  pushSales,
  pushShortages,
  sourcesOf,
} from '@webgestor/integration/server';
import { isLaunched, launchAsHistory, readInvoice } from '@webgestor/invoices/server';
import { type Actor, type Runtime, transact, type Work } from '@webgestor/server';
import { chunk, partition } from 'es-toolkit';
import { type Chain, CHAIN_ZONE, type ChainSize, loadChain, sendsOnlyXml, stampOf } from './chain.ts';
import { operator } from '@webgestor/stores/server';
import { settleAccounts } from './client-accounts.ts';
import { type Counter, loadCounters } from './counters.ts';
import { SAMPLE_SERIES, type TillRecord, tillRecordsOn } from './daily-sales.ts';
import { keyOf, noteXml } from './fiscal-xml.ts';
import { replenish } from './purchases.ts';
import { workStockrooms } from './stockroom.ts';

export const GENERATOR = 'Rede de exemplo';

/** Months older than this are bought for at once, which makes the first start faster. */
const DAYS_OF_DETAIL = 100;
/** A store would have struck older shortages out. */
const DAYS_IN_NOTEBOOK = 20;

/** Who works the sample's tills. */
export interface Trader {
  runtime: Runtime;
  actor: Actor;
  chain: Chain;
  counters: readonly Counter[];
  /** Is awaited before each long transaction. */
  giveWay?: () => Promise<void>;
}

export async function traderOf(runtime: Runtime, size: ChainSize): Promise<Trader> {
  const { database } = runtime;
  const [actor, chain] = [await operator(database, GENERATOR), await loadChain(database, size)];
  return { runtime, actor, chain, counters: await loadCounters(database, chain) };
}

export const todayOf = ({ runtime }: Trader): IsoDate => toLocalTime(runtime.clock(), CHAIN_ZONE).date;

/** Goods arrive on the 1st and the 16th. Gives the days of each such period, from the one that holds `from`. */
export function periods(from: IsoDate, today: IsoDate): IsoDate[][] {
  const found: IsoDate[][] = [];
  let first = addDays(startOfMonth(from), from.slice(8) < '16' ? 0 : 15);
  while (first <= today) {
    const isWholeMonth = first > from && daysBetween(first, today) > DAYS_OF_DETAIL;
    const last = first.endsWith('01') && !isWholeMonth ? addDays(first, 14) : endOfMonth(first);
    found.push(Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index)));
    first = addDays(last, 1);
  }
  return found;
}

/** Of the stores that push. XML is loaded before them, and loading it again changes nothing. */
async function lastSale({ database }: Runtime, { stores }: Chain): Promise<Date | undefined> {
  const { last } = await database
    .selectFrom('vendas')
    .select(({ fn }) => fn.max<Date | null>('venda_data_hora').as('last'))
    .where('serie_id', '=', String(SAMPLE_SERIES))
    .where(
      among(
        'filial_id',
        stores.flatMap((store) => (sendsOnlyXml(store) ? [] : store.filial_id)),
      ),
    )
    .executeTakeFirstOrThrow();
  return last ?? undefined;
}

export async function receiveGoods(
  { runtime, actor, chain, giveWay }: Trader,
  day: IsoDate,
  coming: TillRecord[],
): Promise<void> {
  const today = toLocalTime(runtime.clock(), CHAIN_ZONE).date;
  for (const store of chain.stores) {
    await giveWay?.();
    await transact({ ...runtime, clock: () => new Date(stampOf(day, 0)) }, actor, async (work) => {
      for (const invoice of await replenish(work.tx, chain, store, day, coming)) {
        const bytes = Buffer.from(noteXml(invoice));
        if (!(await isLaunched(work, keyOf(invoice))))
          await launchAsHistory(work, { note: readInvoice(bytes), bytes, altered: false }, today);
      }
    });
  }
}

const PUSHES = {
  registers: pushCashRegisters,
  sales: pushSales,
  cancellations: pushCancellations,
  returns: pushReturns,
  shortages: pushShortages,
};

/** Hands records to the store API's own commands. */
async function send(work: Work, records: readonly TillRecord[]): Promise<void> {
  for (const [storeId, ofStore] of groupBy(records, ({ filial_id }) => filial_id)) {
    for (const [kind, push] of Object.entries(PUSHES)) {
      const batch = ofStore.filter((each) => each.kind === kind).map(({ record }) => record);
      for (const some of chunk(batch, 2000)) await push(work, storeId, some);
    }
  }
}

function filesOf(records: readonly TillRecord[]): FileSource[] {
  return sourcesOf(
    records.flatMap(({ kind, at, xml }) =>
      xml ? { nome: `${kind}-${at.getTime()}.xml`, conteudo: Buffer.from(xml()) } : [],
    ),
  );
}

/** The XML goes first, so a day that the stores which push have sold on is whole. */
export async function sell({ runtime, actor, chain, giveWay }: Trader, records: readonly TillRecord[]): Promise<void> {
  const stillWanted = new Date(runtime.clock().getTime() - DAYS_IN_NOTEBOOK * 86_400_000);
  const xmlStore = chain.stores.find(sendsOnlyXml);
  const [inFiles, pushed] = partition(
    records.filter(({ kind, at }) => kind !== 'shortages' || at > stillWanted),
    ({ filial_id }) => filial_id === xmlStore?.filial_id,
  );
  await giveWay?.();
  if (xmlStore) await loadStoreFiles({ runtime, actor }, xmlStore.filial_id, filesOf(inFiles));
  await giveWay?.();
  await transact(runtime, actor, (work) => send(work, pushed));
}

/**
 * Buys and sells from where the chain stopped, or else from `first`, until now. Each period is one step, so an
 * interrupted run resumes. Stockrooms and accounts are only worked `withHistory`.
 */
export async function tradeUntilNow(trader: Trader, first: IsoDate, withHistory: boolean): Promise<void> {
  const { runtime, actor, chain, counters } = trader;
  const now = runtime.clock();
  const last = await lastSale(runtime, chain);
  const since = last ?? new Date(0);
  const halves = periods(last ? toLocalTime(last, CHAIN_ZONE).date : first, todayOf(trader));
  // Someone is waiting for a new sample, so its first month is bought for at once.
  const months = [...groupBy(halves.flat(), startOfMonth).values()];
  for (const days of last || withHistory ? halves : months) {
    const records = tillRecordsOn(chain, counters, days);
    const start = new Date(stampOf(days[0]!, 0));
    if (since < start) {
      if (withHistory) await workStockrooms(runtime, actor, days[0]!, start);
      await receiveGoods(trader, days[0]!, records);
      if (withHistory) await settleAccounts(runtime, actor, days[0]!, start);
    }
    await sell(
      trader,
      records.filter(({ at }) => at > since && at <= now),
    );
  }
  for (const { filial_id } of counters)
    for (const direction of ['push', 'pull'] as const)
      await runtime.callbacks.storeKeys.noteContact(runtime, filial_id, direction);
}
