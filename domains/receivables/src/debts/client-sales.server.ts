import {
  type ClientSale,
  earnPoints,
  restorePoints,
  reversePoints,
  type SaleReversal,
} from '@webgestor/customers/server';
import type { Work } from '@webgestor/server';
import { createDebts, type Credit } from './create-debts.server.ts';
import { rechargeDebts } from './recharge-debts.server.ts';
import { reverseDebts } from './reverse-debts.server.ts';

export interface CreditSale extends ClientSale {
  /** Left out when nothing was put on the client's account. */
  credit?: Credit;
}

interface CreditReversal extends SaleReversal {
  /** How much of a return comes off the client's account, when it is not its lines' value: a cash refund does not. */
  amount?: string;
}

export type CreditedReturn = Required<CreditReversal>;

/** Enters new sales in their clients' accounts and on their cards. A limit never refuses one: the sale happened. */
export async function recordClientSales(work: Work, sales: readonly CreditSale[]): Promise<void> {
  if (sales.length === 0) return;
  await createDebts(
    work,
    sales.flatMap(({ credit, ...sale }) => (credit ? { ...sale, credit } : [])),
  );
  await earnPoints(work, sales);
}

/** Takes cancelled sales and returned goods off accounts and cards. Sales that left nothing there are passed over. */
export async function reverseClientSales(work: Work, reversals: readonly CreditReversal[]): Promise<void> {
  if (reversals.length === 0) return;
  await reverseDebts(work, reversals);
  await reversePoints(work, reversals);
}

/** Gives a sale's account and card back what its returns took off, except for those that are `standing`. */
export async function rechargeClientSale(
  work: Work,
  sale: Omit<SaleReversal, 'returned'>,
  standing: readonly CreditedReturn[],
): Promise<void> {
  await rechargeDebts(
    work,
    sale,
    standing.map(({ amount }) => amount),
  );
  await restorePoints(work, { ...sale, returned: standing.flatMap(({ returned }) => returned) });
}
