import { toLocalTime } from '@webgestor/core';
import { type Actor, type Runtime, transact } from '@webgestor/server';
import { type Chain, CHAIN_ZONE } from './chain.ts';
import { billExpenses, payWhatFellDue } from './expenses.ts';
import { leaveLooseEnds } from './loose-ends.ts';
import { importCeilings, keepOffers } from './offers.ts';
import { prepareOrders } from './orders.ts';
import { fillInbox } from './waiting-invoices.ts';

/** Brings the sample's bills, inbox, promotions and orders up to today. Running it again changes nothing. */
export async function keepBackOffice(runtime: Runtime, actor: Actor, chain: Chain): Promise<void> {
  await transact(runtime, actor, async (work) => {
    const today = toLocalTime(work.now, CHAIN_ZONE).date;
    await billExpenses(work, chain, today);
    await payWhatFellDue(work, today);
    await fillInbox(work, chain, today);
    await keepOffers(work, chain, today);
    await prepareOrders(work, chain, today);
  });
  await leaveLooseEnds(runtime, actor, chain);
  await importCeilings(runtime, actor, chain);
}
