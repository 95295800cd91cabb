import { allocate } from '../money/allocate.ts';
import { type Amount, type Decimal, decimal, greater, lesser, sum, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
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

const creditUsed = ({ payments }: FiscalNote): Decimal =>
  amountOf(payments.filter(({ code }) => CREDITS.includes(code)));

/** What the `fat` takes off the amount owed. */
export function billingDiscount(note: FiscalNote, cfops: readonly string[]): Decimal {
  // The `fat` may only repeat the lines' discount, which the total has already taken.
  if (!note.billed || amountOwed(note, cfops).eq(note.billed.net)) return ZERO;
  const discount = decimal(note.billed.gross).minus(note.billed.net);
  // Some issuers write a credit as that discount.
  const credit = creditUsed(note);
  return credit.gt(0) && discount.minus(credit).abs().lte(TOTAL_TOLERANCE) ? ZERO : discount;
}

/** What is owed, less the discount on the `fat` and what a credit settled. */
export function leftToPay(note: FiscalNote, cfops: readonly string[]): Decimal {
  return greater(amountOwed(note, cfops).minus(billingDiscount(note, cfops)).minus(creditUsed(note)), ZERO);
}

/** What goods `refused` take off the bills of a purchase: their debt, less their share of its billing discount. */
export function netOfDiscount(refused: Amount, owed: Amount, discount: Amount): Decimal {
  if (decimal(owed).lte(0) || decimal(discount).lte(0)) return decimal(refused);
  return roundMoney(greater(decimal(owed).minus(discount), ZERO).times(refused).dividedBy(owed));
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
