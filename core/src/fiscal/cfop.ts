const SAME_ENDING = /^[56](202|910|911|152|409|908|909)$/;
const SALE = /^[56]1([01][1-9]|10|2[0-5])$/;
const SALE_UNDER_ST = /^[56]40[1-5]$/;

export function isEntryCfop(cfop: string): boolean {
  return /^[123]\d{3}$/.test(cfop);
}

/** The code under which the buyer books a supplier's line. A code with no known counterpart comes back unchanged. */
export function toEntryCfop(cfop: string): string {
  const origin = cfop.startsWith('5') ? '1' : '2';
  if (SAME_ENDING.test(cfop)) return origin + cfop.slice(1);
  if (SALE.test(cfop)) return `${origin}102`;
  if (SALE_UNDER_ST.test(cfop)) return `${origin}403`;
  return cfop;
}

/** What a line brings in: goods to pay for, free goods, goods from a sister store, or goods that are not ours. */
export type EntryNature = 'purchase' | 'free' | 'transfer' | 'loan';

/** Takes the supplier's code or the buyer's. */
export function entryNature(cfop: string): EntryNature {
  if (/^.91[01]$/.test(cfop)) return 'free';
  if (/^.(15[12]|40[89])$/.test(cfop)) return 'transfer';
  return /^.90[89]$/.test(cfop) ? 'loan' : 'purchase';
}
