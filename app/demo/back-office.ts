import { transact } from '@webgestor/server';
import { keepAccounting } from './accounting.ts';
import { billExpenses, payWhatFellDue } from './expenses.ts';
import { setGoals } from './goals.ts';
import { leaveLooseEnds } from './loose-ends.ts';
import { importCeilings, keepOffers } from './offers.ts';
import { prepareOrders } from './orders.ts';
import { checkDeliveries } from './receivings.ts';
import { todayOf, type Trader } from './trade.ts';
import { keepTreasury } from './treasury.ts';
import { voidSkippedNumbers } from './voided-numbers.ts';
import { fillInbox } from './waiting-invoices.ts';

/** Brings up to today what needs no past months: bills, the inbox, promotions and goals. Running it again changes nothing. */
export async function keepDesks(trader: Trader): Promise<void> {
  const { runtime, actor, chain, giveWay } = trader;
  for (const keep of [fillInbox, keepOffers, billExpenses, payWhatFellDue, setGoals]) {
    await giveWay?.();
    await transact(runtime, actor, (work) => keep(work, chain, todayOf(trader)));
  }
}

/** The same, with the orders, the receivings, the ceilings, the treasury, the accounting and what waits for a person. */
export async function keepBackOffice(trader: Trader): Promise<void> {
  const { runtime, actor, chain } = trader;
  await keepDesks(trader);
  await transact(runtime, actor, (work) => prepareOrders(work, chain, todayOf(trader)));
  await transact(runtime, actor, checkDeliveries);
  await leaveLooseEnds(runtime, actor, chain);
  await voidSkippedNumbers(trader);
  await importCeilings(runtime, actor, chain);
  await keepTreasury(trader);
  await keepAccounting(trader);
}
