import { type Decimal, decimal, sum } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import type { FiscalItem, FiscalNote, ItemAmounts } from './document.ts';

/** The difference that the tax office accepts between a note's total and its lines. */
export const TOTAL_TOLERANCE = '0.50';

const chargesInTotal = ({ st, fcpSt, freight, insurance, other, ipi, otherTaxes }: ItemAmounts): Decimal =>
  sum([st, fcpSt, freight, insurance, other, ipi, otherTaxes]);

/** A line's goods and charges, less its discounts. */
export function lineCost(item: ItemAmounts): Decimal {
  return chargesInTotal(item).plus(item.gross).minus(item.discount).minus(item.exemptIcms);
}

/** A line's part in the note's total, by the tax office's validation rule W16. */
export function lineTotal(item: ItemAmounts): Decimal {
  return item.countsInTotal ? lineCost(item) : lineCost(item).minus(item.gross);
}

/** A line's part in what is paid for the note: its total, and the taxes on top. */
export function linePayable(item: FiscalItem): Decimal {
  return item.taxesOnTop === '0.00' ? lineTotal(item) : lineTotal(item).plus(item.taxesOnTop);
}

/** What a line adds to the value of its goods. */
export function lineCharges(item: FiscalItem): Decimal {
  return chargesInTotal(item).plus(item.taxesOnTop);
}

export interface TotalOptions {
  /** On, a line's discount is shared among its units, as the layout intends. Off, each unit gets all of it. */
  splitDiscount: boolean;
  /** For a supplier that collects ST apart from the note. It stays in the cost. */
  excludeSt: boolean;
}

export const DEFAULT_TOTAL_OPTIONS: TotalOptions = { splitDiscount: true, excludeSt: false };

/** A line with its discount read as `options` say. */
export function withDiscountOption<Item extends ItemAmounts & { quantity: string }>(
  item: Item,
  options: TotalOptions,
): Item {
  if (options.splitDiscount) return item;
  return { ...item, discount: roundMoney(decimal(item.discount).times(item.quantity)).toFixed(2) };
}

export interface TotalCheck {
  computed: Decimal;
  /** Computed less declared. */
  difference: Decimal;
  matches: boolean;
  /** The option to offer to change, when the totals differ. */
  prompt: 'include-st' | 'split-discount' | 'unsplit-discount' | null;
}

export function checkTotal(note: Pick<FiscalNote, 'items' | 'total'>, options = DEFAULT_TOTAL_OPTIONS): TotalCheck {
  const lines = sum(note.items.map((item) => lineTotal(withDiscountOption(item, options))));
  const computed = options.excludeSt ? lines.minus(sum(note.items.flatMap((item) => [item.st, item.fcpSt]))) : lines;
  const difference = computed.minus(note.total);
  const matches = difference.abs().lte(TOTAL_TOLERANCE);
  return { computed, difference, matches, prompt: matches ? null : promptFor(difference, options) };
}

function promptFor(difference: Decimal, { splitDiscount, excludeSt }: TotalOptions): TotalCheck['prompt'] {
  if (difference.isPositive()) return splitDiscount ? 'unsplit-discount' : null;
  if (excludeSt) return 'include-st';
  return splitDiscount ? null : 'split-discount';
}
