import { compareText } from '../compare-text.ts';

/** A sale of one store, as much of it as tells it from another. */
export interface SaleTrace {
  /** Unique among those given. */
  name: string;
  at: Date;
  total: string;
  /** Its products and quantities, always written alike. */
  goods: string;
  /** The number of its receipt, when it has one. */
  number: string | null;
  cancelled: boolean;
}

const MINUTE = 60_000;

/** A receipt is issued within moments of its sale. */
const SAME_MOMENT = 5 * MINUTE;

/** A till that is set to another time zone, or to UTC, is some hours off. */
export const SAME_SALE_WINDOW = 5 * 60 * MINUTE + SAME_MOMENT;

/** Whether a sale that was pushed with no key is the one on a receipt. */
function likeness(sale: SaleTrace, receipt: SaleTrace): 'sure' | 'unsure' | null {
  const apart = Math.abs(sale.at.getTime() - receipt.at.getTime());
  if (apart > SAME_SALE_WINDOW) return null;
  const [total, goods, moment] = [sale.total === receipt.total, sale.goods === receipt.goods, apart <= SAME_MOMENT];
  const number = sale.number !== null && sale.number === receipt.number;
  if (total && (number || (goods && moment))) return 'sure';
  return (total && (goods || moment)) || (goods && moment) || (number && (goods || moment)) ? 'unsure' : null;
}

/**
 * Pairs sales that were pushed with no key with receipts, each at most once, the surest and nearest first. Of identical
 * sales minutes apart it may swap two, which changes no total.
 */
export function pairSales<Sale extends SaleTrace>(
  pushed: readonly Sale[],
  receipts: readonly Sale[],
): { sale: Sale; receipt: Sale; sure: boolean }[] {
  const candidates = pushed.flatMap((sale) =>
    receipts.flatMap((receipt) => {
      const like = likeness(sale, receipt);
      if (!like) return [];
      const ranks = [like !== 'sure', sale.number !== receipt.number, sale.cancelled !== receipt.cancelled];
      const rank = ranks.reduce((total, isWorse) => 2 * total + Number(isWorse), 0);
      return { sale, receipt, sure: like === 'sure', rank, apart: Math.abs(sale.at.getTime() - receipt.at.getTime()) };
    }),
  );
  candidates.sort(
    (a, b) =>
      a.rank - b.rank ||
      a.apart - b.apart ||
      compareText(a.sale.name, b.sale.name) ||
      compareText(a.receipt.name, b.receipt.name),
  );
  const taken = new Set<Sale>();
  return candidates.flatMap(({ sale, receipt, sure }) => {
    if (taken.has(sale) || taken.has(receipt)) return [];
    taken.add(sale).add(receipt);
    return { sale, receipt, sure };
  });
}

/** A key's issuer, model, series and number, which name one receipt however many times it was issued. */
export function receiptNumberOf(key: string): string {
  // A CF-e is only written once it is authorised, and its key has another layout.
  return key.slice(20, 22) === '59' ? key : key.slice(6, 34);
}
