const SAME_ENDING = /^[56](15[12]|20[1289]|40[89]|41[01]|55[16]|90[89]|91[0-35-7]|92[0-3]|933)$/;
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
