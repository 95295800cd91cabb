import { allocate } from '../money/allocate.ts';
import { type Decimal, decimal, sum } from '../money/decimal.ts';
import type { FiscalItem, FiscalNote } from './document.ts';
import { linePayable, TOTAL_TOLERANCE } from './totals.ts';

export interface ReceiptLine {
  item: FiscalItem;
  /** The line's revenue: after discounts, and without freight. */
  net: Decimal;
}

/**
 * The revenue of each line of a receipt. A rounding difference from the declared total is spread over the lines, so
 * that lines and freight add up to what the customer paid. Gives null when they differ by more than rounding can.
 */
export function receiptLines(
  note: Pick<FiscalNote, 'items' | 'payable'>,
): { lines: ReceiptLine[]; freight: Decimal } | null {
  const freight = sum(note.items.map((item) => item.freight));
  const nets = note.items.map((item) => linePayable(item).minus(item.freight));
  const revenue = decimal(note.payable).minus(freight);
  const gap = revenue.minus(sum(nets));
  if (gap.abs().gt(TOTAL_TOLERANCE) || [revenue, ...nets].some((net) => net.lt(0))) return null;

  const exact = gap.isZero() ? nets : allocate(revenue, nets);
  return { freight, lines: note.items.map((item, index) => ({ item, net: exact[index]! })) };
}
