import { type Amount, type Decimal, decimal, ZERO } from '../money/decimal.ts';
import { addPercent } from '../money/percent.ts';
import { roundUnitCost } from '../money/rounding.ts';
import { billedCharges } from './debt.ts';
import type { FiscalItem, FiscalNote } from './document.ts';
import { ENTRY_EFFECTS, type EntryNature, entryNature, isAboutGoods } from './effects.ts';
import { DEFAULT_TOTAL_OPTIONS, lineCost, linePayable, withDiscountOption } from './totals.ts';
import { ceilingPerUnit, sellingUnits } from './units.ts';

/** A supplier's line in the buyer's own terms, before any note that is linked to it has a say. */
export interface Entry {
  nature: EntryNature;
  /** The selling units that the line is about, whether or not it moves them. */
  units: Decimal;
  /** Those that enter stock. */
  quantity: Decimal;
  /** The landed cost of the whole line. */
  cost: Decimal;
  /** Null when nothing was bought that a price could be based on. */
  unitCost: Decimal | null;
  debt: Decimal;
  /** The PMC of one selling unit. */
  ceiling: Decimal | null;
}

/** Converts a line by the pack factor, which changes its quantity and unit cost but never its total. */
export function toEntry(
  note: FiscalNote,
  item: FiscalItem,
  { cfop, packFactor, usualCeiling }: { cfop: string; packFactor: Amount; usualCeiling?: Amount | null },
  options = DEFAULT_TOTAL_OPTIONS,
): Entry {
  const nature = entryNature(note, item.cfop, cfop);
  const effects = ENTRY_EFFECTS[nature];
  const converted = sellingUnits(item.quantity, packFactor);
  const units = isAboutGoods(nature) ? converted : ZERO;
  const quantity = effects.goods === 'in' ? units : ZERO;
  const charges = effects.debt === 'charges' ? billedCharges(note, item) : ZERO;
  const landed = lineCost(withDiscountOption(item, options)).plus(item.taxesOnTop);
  const cost = effects.cost === 'charges' ? charges : isAboutGoods(nature) ? landed : linePayable(item);
  const worth = units.gt(0) && landed.gt(0) ? roundUnitCost(landed.dividedBy(units)) : null;
  return {
    nature,
    units,
    quantity,
    cost,
    unitCost: quantity.gt(0) && nature !== 'free' ? worth : null,
    debt: effects.debt === 'own' ? linePayable(item) : charges,
    ceiling: quantity.gt(0) ? ceilingPerUnit(item, packFactor, worth, usualCeiling) : null,
  };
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
  { ceiling, unitCost }: { ceiling: Amount | null; unitCost: Amount | null },
): Decimal {
  const current = decimal(product.currentPrice);
  if (product.priceType === 'M') return product.followsPmc && ceiling !== null ? decimal(ceiling) : current;
  const markup = decimal(product.markup ?? ZERO);
  return markup.gt(0) && unitCost !== null ? addPercent(unitCost, markup) : current;
}
