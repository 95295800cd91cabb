import { addDays, addMonths, daysBetween, endOfMonth, type IsoDate, startOfMonth, toLocalTime } from '@webgestor/core';
import { isLaunched, launchAsHistory, readInvoice } from '@webgestor/invoices/server';
import { inChunks } from '@webgestor/platform/contract';
import { type Actor, type Runtime, transact } from '@webgestor/platform/server';
import { recordSales, type Sale } from '@webgestor/sales/server';
import { type Chain, CHAIN_ZONE, stampOf } from './chain.ts';
import { SAMPLE_SERIES, salesOn } from './daily-sales.ts';
import { keyOf, noteXml } from './fiscal-xml.ts';
import { replenish } from './purchases.ts';

export type OnProgress = (steps: { done: number; total: number }) => void;

/** Goods arrive on the 1st and the 16th. Gives the days of each such period, from the one that holds `from`. */
function periods(from: IsoDate, today: IsoDate): IsoDate[][] {
  const found: IsoDate[][] = [];
  let first = addDays(startOfMonth(from), from.slice(8) < '16' ? 0 : 15);
  while (first <= today) {
    const last = first.endsWith('01') ? addDays(first, 14) : endOfMonth(first);
    found.push(Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => addDays(first, index)));
    first = addDays(last, 1);
  }
  return found;
}

async function lastSale({ database }: Runtime): Promise<Date | undefined> {
  const { last } = await database
    .selectFrom('vendas')
    .select(({ fn }) => fn.max<Date | null>('venda_data_hora').as('last'))
    .where('serie_id', '=', String(SAMPLE_SERIES))
    .executeTakeFirstOrThrow();
  return last ?? undefined;
}

async function receiveGoods(runtime: Runtime, actor: Actor, chain: Chain, day: IsoDate, coming: Sale[]): Promise<void> {
  const today = toLocalTime(runtime.clock(), CHAIN_ZONE).date;
  for (const store of chain.stores) {
    await transact({ ...runtime, clock: () => new Date(stampOf(day, 0)) }, actor, async (work) => {
      for (const invoice of await replenish(work.tx, chain, store, day, coming)) {
        const bytes = Buffer.from(noteXml(invoice));
        if (!(await isLaunched(work, keyOf(invoice))))
          await launchAsHistory(work, { note: readInvoice(bytes), bytes }, today);
      }
    });
  }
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
  const last = await lastSale(runtime);
  const since = last?.toISOString() ?? '';
  const steps = periods(last ? toLocalTime(last, CHAIN_ZONE).date : addMonths(today, -chain.size.months), today);

  for (const [index, days] of steps.entries()) {
    const sales = salesOn(chain, days);
    if (since < new Date(stampOf(days[0]!, 0)).toISOString())
      await receiveGoods(runtime, actor, chain, days[0]!, sales);
    const due = sales.filter(({ at }) => at > since && at <= now.toISOString());
    await transact(runtime, actor, async (work) => {
      for (const some of inChunks(due, 2000)) await recordSales(work, some);
    });
    onProgress?.({ done: index + 1, total: steps.length });
  }
}
