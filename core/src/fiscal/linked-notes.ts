import { compareText } from '../compare-text.ts';
import { allocate } from '../money/allocate.ts';
import { type Amount, type Decimal, decimal, lesser, sum, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { addBatches, fitBatches, takeBatches } from '../stock/batches.ts';
import type { StockBatch } from '../stock/movement.ts';
import { ENTRY_EFFECTS, type Effects, type EntryNature } from './effects.ts';

/** A launched line, with the figures of its own `Entry`. */
export interface LinkedLine {
  line: number;
  nature: EntryNature;
  product: number | null;
  /** The supplier's. A complement may come before its product exists, and then goes by this. */
  code: string | null;
  units: Amount;
  cost: Amount;
  debt: Amount;
  batches: readonly StockBatch[];
}

export interface LinkedNote {
  key: string;
  references: readonly string[];
  lines: readonly LinkedLine[];
}

/** What a line leaves in stock, once every linked note has had its say. */
export interface SettledLine {
  key: string;
  line: number;
  quantity: Decimal;
  cost: Decimal;
  batches: readonly StockBatch[];
}

/** The part of the debt of the note `of` that the note `by` takes back. With `whole`, none of its goods remain. */
export interface DebtBack {
  by: string;
  of: string;
  amount: Decimal;
  whole: boolean;
}

interface Held extends SettledLine {
  own: LinkedLine;
  effects: Effects;
  /** What complements added. */
  added: Decimal;
  debt: Decimal;
}

type HeldNote = Omit<LinkedNote, 'lines'> & { lines: Held[] };

function sameGoods({ own: first }: Held, { own: second }: Held): boolean {
  if (first.product !== null && second.product !== null) return first.product === second.product;
  return first.code !== null && first.code === second.code;
}

const share = (value: Decimal, part: Decimal, whole: Decimal): Decimal =>
  roundMoney(value.times(part).dividedBy(whole));

function linesReferredBy({ references }: HeldNote, notes: readonly HeldNote[]): Held[] {
  return notes
    .filter(({ key }) => references.includes(key))
    .flatMap(({ lines }) => lines)
    .filter(({ effects, quantity }) => quantity.gt(0) && (effects.goods === 'in' || effects.cost === 'lends'));
}

/** A complement's line adds to the lines of its own goods, or to all of them when it names none. */
function addComplements(note: HeldNote, notes: readonly HeldNote[]): void {
  const referred = linesReferredBy(note, notes);
  for (const complement of note.lines.filter(({ effects }) => effects.cost === 'adds')) {
    const named = referred.filter((line) => sameGoods(line, complement));
    const targets = named.length > 0 ? named : referred;
    if (targets.length === 0 || complement.cost.lte(0)) continue;
    const shares = allocate(
      complement.cost,
      targets.map(({ own }) => own.cost),
    );
    for (const [index, target] of targets.entries()) target.added = target.added.plus(shares[index]!);
  }
}

/** Either of a billing and its delivery may be the one that names the other. The last delivery takes the odd cent. */
function costDeliveries(notes: readonly HeldNote[]): void {
  const delivered = new Map<Held, Decimal>();
  for (const note of notes) {
    const billings = notes
      .filter(({ key, references }) => note.references.includes(key) || references.includes(note.key))
      .flatMap(({ lines }) => lines.filter(({ effects, quantity }) => effects.cost === 'lends' && quantity.gt(0)));
    for (const delivery of note.lines.filter(({ effects }) => effects.cost === 'billed')) {
      const billed = billings.filter((line) => sameGoods(line, delivery));
      if (!billed[0]) continue;
      const value = sum(billed.map(({ cost, added }) => cost.plus(added)));
      const units = sum(billed.map(({ quantity }) => quantity));
      const before = delivered.get(billed[0]) ?? ZERO;
      const after = before.plus(delivery.quantity);
      delivered.set(billed[0], after);
      delivery.cost = share(value, after, units)
        .minus(share(value, before, units))
        .plus(delivery.debt);
    }
  }
}

/** Of several lines of the same goods, the one with the batch that goes back comes first, then the nearest in value. */
function likeliestFirst(lines: readonly Held[], back: Held): Held[] {
  const hasBatch = ({ batches }: Held): number =>
    Number(batches.some(({ number }) => back.batches.some((batch) => batch.number === number)));
  const gap = ({ own }: Held): Decimal =>
    decimal(own.cost).dividedBy(own.units).minus(back.cost.dividedBy(back.quantity)).abs();
  return lines.toSorted((a, b) => hasBatch(b) - hasBatch(a) || gap(a).comparedTo(gap(b)));
}

/** Refused goods were never ours, so they leave the line that brought them, at its cost and not at the average. */
function takeBack(note: HeldNote, notes: readonly HeldNote[]): DebtBack[] {
  const referred = linesReferredBy(note, notes);
  const debts = new Map<string, Decimal>();
  for (const back of note.lines.filter(({ effects, quantity }) => effects.goods === 'back' && quantity.gt(0))) {
    let left = back.quantity;
    const candidates = referred.filter((line) => line.quantity.gt(0) && sameGoods(line, back));
    for (const line of likeliestFirst(candidates, back)) {
      const units = lesser(left, line.quantity);
      if (units.isZero()) break;
      const debt = share(line.debt, units, line.quantity);
      debts.set(line.key, debt.plus(debts.get(line.key) ?? 0));
      line.debt = line.debt.minus(debt);
      line.cost = line.cost.minus(share(line.cost, units, line.quantity));
      line.quantity = line.quantity.minus(units);
      line.batches = fitBatches(takeBatches(addBatches([], line.batches), units, back.batches), line.quantity);
      left = left.minus(units);
    }
  }
  return [...debts].map(([of, amount]) => ({
    by: note.key,
    of,
    amount,
    whole: notes
      .find(({ key }) => key === of)!
      .lines.every(({ own, quantity, debt }) => debt.isZero() && (quantity.isZero() || decimal(own.debt).isZero())),
  }));
}

/** What some launched notes that refer to each other come to. The result is the same in whatever order they are given. */
export function settleLinkedNotes(given: readonly LinkedNote[]): { lines: SettledLine[]; debtsBack: DebtBack[] } {
  const notes = given
    .toSorted((a, b) => compareText(a.key, b.key))
    .map(({ key, references, lines }) => ({
      key,
      references,
      lines: lines.map((own): Held => ({
        key,
        own,
        line: own.line,
        effects: ENTRY_EFFECTS[own.nature],
        quantity: decimal(own.units),
        cost: decimal(own.cost),
        added: ZERO,
        debt: decimal(own.debt),
        batches: own.batches,
      })),
    }));
  const held = notes.flatMap(({ lines }) => lines);

  for (const note of notes) addComplements(note, notes);
  costDeliveries(notes);
  for (const line of held) line.cost = line.cost.plus(line.added);
  const debtsBack = notes.flatMap((note) => takeBack(note, notes));

  const lines = held.map(({ key, line, effects, quantity, cost, batches }) =>
    effects.goods === 'in'
      ? { key, line, quantity, cost, batches }
      : { key, line, quantity: ZERO, cost: ZERO, batches: [] },
  );
  return { lines, debtsBack };
}
