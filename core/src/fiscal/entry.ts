import { type Amount, type Decimal, decimal, positive, sum, ZERO } from '../money/decimal.ts';
import { addPercent } from '../money/percent.ts';
import { roundQuantity, roundUnitCost } from '../money/rounding.ts';
import { unitCeiling } from '../pricing/ceiling.ts';
import { type EntryNature, entryNature } from './cfop.ts';
import type { FiscalItem, FiscalNote, Instalment } from './document.ts';
import { DEFAULT_TOTAL_OPTIONS, lineCost, lineTotal, withDiscountOption } from './totals.ts';

/** A supplier's line in the buyer's own terms. */
export interface Entry {
  nature: EntryNature;
  /** Selling units that enter stock. */
  quantity: Decimal;
  /** The landed cost of the whole line; zero for free goods. */
  cost: Decimal;
  /** Null when nothing was bought that a price could be based on. */
  unitCost: Decimal | null;
}

const MOVES_NO_GOODS = ['2', '3', '5', '6'];

/** Converts a line by the pack factor, which changes its quantity and unit cost but never its total. */
export function toEntry(
  note: Pick<FiscalNote, 'purpose'>,
  item: FiscalItem,
  { cfop, packFactor }: { cfop: string; packFactor: Amount },
  options = DEFAULT_TOTAL_OPTIONS,
): Entry {
  const nature = entryNature(cfop);
  const units = roundQuantity(positive(packFactor, 'O fator da embalagem').times(item.quantity));
  const quantity = nature === 'loan' || MOVES_NO_GOODS.includes(note.purpose) ? ZERO : units;
  const cost = nature === 'free' ? ZERO : lineCost(withDiscountOption(item, options));
  return {
    nature,
    quantity,
    cost,
    unitCost: quantity.gt(0) && cost.gt(0) ? roundUnitCost(cost.dividedBy(quantity)) : null,
  };
}

/** The pieces in a box, when the note taxes it by a piece that has a barcode of its own. */
export function suggestedPackFactor(item: FiscalItem): Decimal | null {
  if (item.unitBarcode === null || item.unitBarcode === item.barcode || decimal(item.quantity).isZero()) return null;
  const ratio = decimal(item.taxedQuantity).dividedBy(item.quantity);
  return ratio.isInteger() && ratio.gt(1) ? ratio : null;
}

export interface EntryPricing {
  /** M is monitored by CMED, L is free. */
  priceType: 'M' | 'L';
  followsPmc: boolean;
  markup: Amount | null;
  currentPrice: Amount;
}

/** The sale price that a launch proposes: the PMC for a monitored product, cost plus markup for a free one. */
export function salePriceOnEntry(
  product: EntryPricing,
  line: { pmc: Amount | null; packFactor: Amount; unitCost: Amount | null },
): Decimal {
  const current = decimal(product.currentPrice);
  if (product.priceType === 'M') return (product.followsPmc ? unitCeiling(line.pmc, line.packFactor) : null) ?? current;
  const markup = decimal(product.markup ?? ZERO);
  return markup.gt(0) && line.unitCost !== null ? addPercent(line.unitCost, markup) : current;
}

/** The note's total less the lines that create no debt. `cfops` are the codes that the buyer chose, line by line. */
export function amountOwed(note: Pick<FiscalNote, 'items' | 'total' | 'purpose'>, cfops: readonly string[]): Decimal {
  const unpaid = note.items.filter((item, index) => entryNature(cfops[index] ?? item.cfop) !== 'purchase');
  const isCredit = note.purpose === '4' || note.purpose === '5';
  return isCredit || unpaid.length === note.items.length ? ZERO : decimal(note.total).minus(sum(unpaid.map(lineTotal)));
}

/** One bill per instalment of the note. With none, one for all that is owed, due on the issue date. */
export function proposedBills(note: FiscalNote, cfops: readonly string[]): (Instalment & { dueDate: string })[] {
  const issuedOn = note.issuedAt.slice(0, 10);
  const owed = amountOwed(note, cfops);
  if (owed.lte(0)) return [];
  const instalments = note.instalments.filter(({ amount }) => decimal(amount).gt(0));
  if (instalments.length === 0) return [{ number: null, dueDate: issuedOn, amount: owed.toFixed(2) }];
  return instalments.map((instalment) => ({ ...instalment, dueDate: instalment.dueDate ?? issuedOn }));
}
