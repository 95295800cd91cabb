import { allocate } from '../money/allocate.ts';
import { type Decimal, decimal, greater, lesser, sum, ZERO } from '../money/decimal.ts';
import type { FiscalItem, FiscalNote, Instalment } from './document.ts';
import { type Effects, ENTRY_EFFECTS, entryNature } from './effects.ts';
import { lineCharges, linePayable, TOTAL_TOLERANCE } from './totals.ts';

// `cfops` are the entry codes that the buyer chose, line by line.

/** The `tPag` of a credit that the buyer had with the supplier. */
const CREDITS = ['19', '21'];

const amountOf = (parts: readonly { amount: string }[]): Decimal => sum(parts.map(({ amount }) => amount));

function debtsOf(note: FiscalNote, cfops: readonly string[]): Effects['debt'][] {
  return note.items.map(({ cfop }, index) => ENTRY_EFFECTS[entryNature(note, cfop, cfops[index])].debt);
}

/** The note's total less the lines that are not owed in full. */
function owedInFull(note: FiscalNote, debts: readonly Effects['debt'][]): Decimal {
  const others = note.items.filter((_item, index) => debts[index] !== 'own');
  return others.length === debts.length ? ZERO : decimal(note.payable).minus(sum(others.map(linePayable)));
}

/** What a note asks for: by its instalments, else by its `fat`, else by its payments. */
function amountAsked(note: FiscalNote): Decimal {
  const paid = amountOf(note.payments.filter(({ code }) => code !== '90')).minus(note.change);
  return [amountOf(note.instalments), decimal(note.billed?.gross ?? '0')].find((amount) => amount.gt(0)) ?? paid;
}

function spreadCharges(note: FiscalNote): Map<number, Decimal> {
  const debts = debtsOf(note, []);
  const chargeable = note.items.filter((_item, index) => debts[index] === 'charges');
  const charges = chargeable.map(lineCharges);
  const billed = lesser(amountAsked(note).minus(owedInFull(note, debts)), sum(charges));
  if (billed.lte(0)) return new Map();
  return new Map(allocate(billed, charges).map((share, index) => [chargeable[index]!.line, share]));
}

// Each line asks for its own share, and spreading them takes the whole note.
const spread = new WeakMap<FiscalNote, Map<number, Decimal>>();

/** Of a line whose goods are not billed here, the ST, IPI and freight that are: what the note asks beyond its sales. */
export function billedCharges(note: FiscalNote, { line }: Pick<FiscalItem, 'line'>): Decimal {
  if (!spread.has(note)) spread.set(note, spreadCharges(note));
  return spread.get(note)!.get(line) ?? ZERO;
}

/** The value of what the buyer is charged for. */
export function amountOwed(note: FiscalNote, cfops: readonly string[]): Decimal {
  const debts = debtsOf(note, cfops);
  const charges = note.items.filter((_item, index) => debts[index] === 'charges');
  return owedInFull(note, debts).plus(sum(charges.map((item) => billedCharges(note, item))));
}

/** What is owed, less the discount on the `fat` and what a credit settled. */
export function leftToPay(note: FiscalNote, cfops: readonly string[]): Decimal {
  const owed = amountOwed(note, cfops);
  const credit = amountOf(note.payments.filter(({ code }) => CREDITS.includes(code)));
  // The `fat` may only repeat the lines' discount, which the total has already taken.
  const discount = note.billed && !owed.eq(note.billed.net) ? decimal(note.billed.gross).minus(note.billed.net) : ZERO;
  // Some issuers write the credit as that discount.
  const settled = discount.minus(credit).abs().lte(TOTAL_TOLERANCE) && credit.gt(0) ? credit : credit.plus(discount);
  return greater(owed.minus(settled), ZERO);
}

/**
 * One bill per instalment of the note. With none, one for what is left to pay, due on the issue date. A delivery or a
 * bonus may repeat instalments for goods that it does not bill, so those shrink to its charges.
 */
export function proposedBills(note: FiscalNote, cfops: readonly string[]): (Instalment & { dueDate: string })[] {
  const issuedOn = note.issuedAt.slice(0, 10);
  const owed = amountOwed(note, cfops);
  if (owed.lte(0)) return [];
  const instalments = note.instalments.filter(({ amount }) => decimal(amount).gt(0));
  const stated = instalments.map(({ amount }) => decimal(amount));
  if (instalments.length === 0) {
    const left = leftToPay(note, cfops);
    const amount = note.billed ? lesser(left, decimal(note.billed.net)) : left;
    return amount.gt(0) ? [{ number: null, dueDate: issuedOn, amount: amount.toFixed(2) }] : [];
  }
  const amounts = debtsOf(note, cfops).includes('own') ? stated : allocate(owed, stated);
  return instalments
    .map(({ number, dueDate }, index) => ({ number, dueDate: dueDate ?? issuedOn, amount: amounts[index]!.toFixed(2) }))
    .filter(({ amount }) => amount !== '0.00');
}
