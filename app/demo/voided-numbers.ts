import { addDays, addMonths } from '@webgestor/core';
import { loadStoreFiles, sourcesOf } from '@webgestor/integration/server';
import { sendsOnlyXml, stampOf } from './chain.ts';
import { SAMPLE_SERIES, SKIPS, spentBefore } from './daily-sales.ts';
import { voidingXml } from './fiscal-xml.ts';
import { todayOf, type Trader } from './trade.ts';

/** The store voids the numbers that its till skipped a month late, so the latest gap is always there to be found. */
export async function voidSkippedNumbers(trader: Trader): Promise<void> {
  const { runtime, actor, chain, counters } = trader;
  const issuer = counters.find(sendsOnlyXml);
  if (!issuer) return;
  const today = todayOf(trader);
  const voided = await runtime.database.selectFrom('inutilizacoes').select('de').execute();

  const files = Array.from({ length: chain.size.months + 1 }, (_, back) => addMonths(today, -back)).flatMap((date) => {
    const day = date.slice(0, 8) + SKIPS.day;
    const { sales, skipped } = spentBefore(issuer, day, chain.size.salesPerDay);
    const [from, to] = [sales + skipped - SKIPS.numbers + 1, sales + skipped];
    if (addMonths(day, 1) >= today || voided.some(({ de }) => de === from)) return [];
    const xml = voidingXml({ issuer, series: SAMPLE_SERIES, from, to, at: stampOf(addDays(day, 28), 9 * 3600) });
    return { nome: `inutilizacao-${from}.xml`, conteudo: Buffer.from(xml) };
  });
  if (files.length > 0) await loadStoreFiles({ runtime, actor }, issuer.filial_id, sourcesOf(files));
}
