import { addMonths, type IsoDate } from '@webgestor/core';
import { among } from '@webgestor/database';
import { inShownSteps } from '@webgestor/server';
import { chunk, dropWhile } from 'es-toolkit';
import { keepBackOffice, keepDesks } from './back-office.ts';
import { sendsOnlyXml, stampOf } from './chain.ts';
import { settleAccounts } from './client-accounts.ts';
import { tillRecordsOn } from './daily-sales.ts';
import { openStockrooms } from './stockroom.ts';
import { periods, receiveGoods, sell, todayOf, type Trader } from './trade.ts';

/** The embedded database answers no one else during a transaction. */
const DAYS_AT_A_TIME = 8;

export const firstDayOf = (trader: Trader): IsoDate => addMonths(todayOf(trader), -trader.chain.size.months);

/** The stockrooms are worked last, so a count that no user opened tells that the history is whole. */
export async function hasHistory({ runtime }: Trader): Promise<boolean> {
  const counts = runtime.database.selectFrom('contagens').select('contagem_id').where('usuario_id', 'is', null);
  return (await counts.executeTakeFirst()) !== undefined;
}

/** The days on which a store has pushed a register, which a visitor's own receipts do not. */
async function tradedDays({ runtime, chain }: Trader): Promise<Set<IsoDate>> {
  const pushing = chain.stores.flatMap((store) => (sendsOnlyXml(store) ? [] : store.filial_id));
  const days = await runtime.database
    .selectFrom('caixas')
    .select('dia_abertura')
    .where(among('filial_id', pushing))
    .where('origem', '=', 'enviado')
    .execute();
  return new Set(days.map(({ dia_abertura }) => dia_abertura));
}

/**
 * Trades the months before the first that the chain has, oldest first, while the panel is in use. The ledger takes
 * them in any order. A run that was stopped resumes from the first day that it had not sold.
 */
export async function fillHistory(trader: Trader, stop?: AbortSignal): Promise<void> {
  const { runtime, actor, chain, counters } = trader;
  const [today, traded] = [todayOf(trader), await tradedDays(trader)];
  const isMissing = (day: IsoDate): boolean => day < today && !traded.has(day);
  const all = periods(firstDayOf(trader), today);
  const left = dropWhile(all, (days) => !days.some(isMissing));

  const steps = left.map((days) => async () => {
    const [first] = days as [IsoDate];
    if (isMissing(first)) await receiveGoods(trader, first, tillRecordsOn(chain, counters, days));
    if (!days.some(isMissing) || isMissing(first))
      await settleAccounts(runtime, actor, first, new Date(stampOf(first, 0)));
    for (const some of chunk(days.filter(isMissing), DAYS_AT_A_TIME))
      if (!stop?.aborted) await sell(trader, tillRecordsOn(chain, counters, some));
  });
  await inShownSteps(
    runtime.surroundings,
    'Criando os meses anteriores do exemplo',
    [() => keepDesks(trader), ...steps, () => openStockrooms(runtime, actor), () => keepBackOffice(trader)],
    (step) => step(),
    stop,
  );
}
