import { allocate } from '../money/allocate.ts';
import { type Decimal, decimal, sum } from '../money/decimal.ts';
import type { FiscalItem, FiscalNote } from './document.ts';
import { ENTRY_EFFECTS, entryNature } from './effects.ts';
import { lineTotal } from './totals.ts';

export type NoteBeforeTaxes = Omit<FiscalNote, 'payable' | 'taxesPresumed'>;

/** IBS and CBS were only stated, and not charged, before this day (LC 214). */
const FIRST_CHARGED_ON = '2027-01-01';

const ROUNDING = '0.02';

const statedTaxes = ({ taxes }: FiscalItem): Decimal => sum([taxes.ibs, taxes.cbs, taxes.selective]);

/** Whether the note is paid with its new taxes on top. Null when what it bills and what was paid match neither total. */
function isPaidOnTop(note: NoteBeforeTaxes, withTaxes: Decimal): boolean | null {
  const amounts = [
    sum(note.instalments.map(({ amount }) => amount)),
    decimal(note.billed?.gross ?? '0'),
    decimal(note.billed?.net ?? '0'),
    sum(note.payments.map(({ amount }) => amount)).minus(note.change),
  ];
  const unbilled = note.items.filter(({ cfop }) => ENTRY_EFFECTS[entryNature(note, cfop)].debt !== 'own');
  const [value, taxes] = [sum(unbilled.map(lineTotal)), sum(unbilled.map(statedTaxes))];
  const totals = [
    [decimal(note.total), withTaxes],
    [decimal(note.total).minus(value), withTaxes.minus(value).minus(taxes)],
  ] as const;
  for (const amount of amounts.filter((each) => each.gt(0))) {
    for (const [total, taxed] of totals) {
      const [without, within] = [amount.minus(total).abs(), amount.minus(taxed).abs()];
      if (without.lte(ROUNDING) || within.lte(ROUNDING)) return within.lt(without);
    }
  }
  return null;
}

/** Each line's weight in the taxes on top: by `vItem`, else by the taxes that it states, else by its value. */
function weightsOf(items: readonly FiscalItem[]): Decimal[] {
  const readings = [
    items.map((item) => decimal(item.taxes.itemValue ?? '-1').minus(lineTotal(item))),
    items.map(statedTaxes),
  ];
  const isUsable = (weights: Decimal[]): boolean => weights.every((weight) => weight.gte(0)) && sum(weights).gt(0);
  return readings.find(isUsable) ?? items.map(({ gross }) => decimal(gross));
}

/**
 * Issuers disagree on whether `vProd` holds IBS, CBS and IS, so the instalments or the payments tell. When they match
 * neither `vNF` nor `vNFTot`, the taxes are on top from 2027.
 */
export function withNewTaxes(note: NoteBeforeTaxes): FiscalNote {
  const withTaxes = decimal(note.totalWithNewTaxes ?? sum(note.items.map(statedTaxes)).plus(note.total));
  const told = withTaxes.gt(note.total) && isPaidOnTop(note, withTaxes);
  const taxesPresumed = told === null && note.totalWithNewTaxes !== null && note.issuedAt >= FIRST_CHARGED_ON;
  if (!told && !taxesPresumed) return { ...note, payable: note.total, taxesPresumed };

  const shares = allocate(withTaxes.minus(note.total), weightsOf(note.items));
  const items = note.items.map((item, index) => ({ ...item, taxesOnTop: shares[index]!.toFixed(2) }));
  return { ...note, items, payable: withTaxes.toFixed(2), taxesPresumed };
}
