import { groupBy } from '@webgestor/contract';
import { addDays, addMonths, daysBetween, endOfMonth, type IsoDate, startOfMonth, toLocalTime } from '@webgestor/core';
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
import { chunk } from 'es-toolkit';
import { type Chain, CHAIN_ZONE, sendsOnlyXml, stampOf } from './chain.ts';
import { settleAccounts } from './client-accounts.ts';
import { loadCounters } from './counters.ts';
import { SAMPLE_SERIES, type TillRecord, tillRecordsOn } from './daily-sales.ts';
import { keyOf, noteXml } from './fiscal-xml.ts';
import { replenish } from './purchases.ts';
import { workStockrooms } from './stockroom.ts';

export type OnProgress = (steps: { done: number; total: number }) => void;

/** Months older than this are bought for at once, which makes the first start faster. */
const DAYS_OF_DETAIL = 100;
/** A store would have struck older shortages out. */
const DAYS_IN_NOTEBOOK = 20;

/** Goods arrive on the 1st and the 16th. Gives the days of each such period, from the one that holds `from`. */
function periods(from: IsoDate, today: IsoDate): IsoDate[][] {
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

async function receiveGoods(
  runtime: Runtime,
  actor: Actor,
  chain: Chain,
  day: IsoDate,
  coming: TillRecord[],
): Promise<void> {
  const today = toLocalTime(runtime.clock(), CHAIN_ZONE).date;
  for (const store of chain.stores) {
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

/** Buys and sells from where the chain stopped until now. Each period is one step, so an interrupted run resumes. */
export async function tradeUntilNow(
  runtime: Runtime,
  actor: Actor,
  chain: Chain,
  onProgress?: OnProgress,
): Promise<void> {
  const now = runtime.clock();
  const today = toLocalTime(now, CHAIN_ZONE).date;
  const last = await lastSale(runtime, chain);
  const since = last ?? new Date(0);
  const stillWanted = new Date(stampOf(addDays(today, -DAYS_IN_NOTEBOOK), 0));
  const counters = await loadCounters(runtime.database, chain);
  const xmlStore = chain.stores.find(sendsOnlyXml);
  const steps = periods(last ? toLocalTime(last, CHAIN_ZONE).date : addMonths(today, -chain.size.months), today);

  for (const [index, days] of steps.entries()) {
    const records = tillRecordsOn(chain, counters, days);
    const start = new Date(stampOf(days[0]!, 0));
    if (since < start) {
      await workStockrooms(runtime, actor, days[0]!, start);
      await receiveGoods(runtime, actor, chain, days[0]!, records);
      await settleAccounts(runtime, actor, days[0]!, start);
    }
    const due = records.filter(({ kind, at }) => at > since && at <= now && (kind !== 'shortages' || at > stillWanted));
    const inFiles = ({ filial_id }: TillRecord): boolean => filial_id === xmlStore?.filial_id;
    if (xmlStore) await loadStoreFiles({ runtime, actor }, xmlStore.filial_id, filesOf(due.filter(inFiles)));
    await transact(runtime, actor, (work) =>
      send(
        work,
        due.filter((record) => !inFiles(record)),
      ),
    );
    onProgress?.({ done: index + 1, total: steps.length });
  }
  for (const { filial_id } of counters)
    for (const direction of ['push', 'pull'] as const)
      await runtime.callbacks.storeKeys.noteContact(runtime, filial_id, direction);
}
