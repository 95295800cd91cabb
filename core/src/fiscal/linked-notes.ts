import { compareText } from '../compare-text.ts';
import { allocate } from '../money/allocate.ts';
import { type Amount, type Decimal, decimal, lesser, sum, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { addBatches, fitBatches, takeBatches } from '../stock/batches.ts';
import { batchesArrived } from '../stock/delivery.ts';
import type { StockBatch } from '../stock/movement.ts';
import { ENTRY_EFFECTS, type Effects, type EntryNature } from './effects.ts';
import { timesApart } from './units.ts';

/** A launched line, with the figures of its own `Entry`. */
export interface LinkedLine {
  line: number;
  nature: EntryNature;
  product: number | null;
  /** The supplier's. A complement may come before its product exists, and then goes by this. */
  code: string | null;
  cfop: string;
  factor: Amount;
  units: Amount;
  cost: Amount;
  debt: Amount;
  batches: readonly StockBatch[];
  /** The sound units that a receiving found, when there was one. */
  arrived?: { units: Amount; batches: readonly StockBatch[] } | null;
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

/** Units of a delivery that were never billed, or of a refusal that never came. */
export interface Excess {
  key: string;
  line: number;
  units: Decimal;
}

interface Held extends SettledLine {
  own: LinkedLine;
  effects: Effects;
  /** What complements added. */
  added: Decimal;
  debt: Decimal;
  /** Of a delivery, the lines that billed it. */
  billedBy: Held[];
}

type HeldNote = Omit<LinkedNote, 'lines'> & { lines: Held[] };

const excessOf = ({ key, line }: Held, units: Decimal): Excess => ({ key, line, units });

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
function costDeliveries(notes: readonly HeldNote[]): Excess[] {
  const excesses: Excess[] = [];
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
      delivery.billedBy = billed;
      if (after.gt(units)) excesses.push(excessOf(delivery, lesser(after.minus(units), delivery.quantity)));
      delivery.cost = share(value, after, units)
        .minus(share(value, before, units))
        .plus(delivery.debt);
    }
  }
  return excesses;
}

/** Of several lines of the same goods: delivered before billed, then free as the refusal is, with its batch, nearest in value. */
function likeliestFirst(lines: readonly Held[], back: Held): Held[] {
  const rank = ({ own, effects, batches }: Held): number =>
    [
      effects.goods !== 'in',
      /91[01]$/.test(back.own.cfop) && own.nature !== 'free',
      !batches.some(({ number }) => back.batches.some((batch) => batch.number === number)),
    ].reduce((total, isWorse) => 2 * total + Number(isWorse), 0);
  const gap = ({ own }: Held): Decimal =>
    decimal(own.cost).dividedBy(own.units).minus(back.cost.dividedBy(back.quantity)).abs();
  return lines.toSorted((a, b) => rank(a) - rank(b) || gap(a).comparedTo(gap(b)));
}

/** A refusal may copy a purchase's boxes without counting their pieces, which its value then shows. */
function unitsBack(back: Held, lines: readonly Held[]): Decimal {
  const isOfBoxes = ({ own }: Held): boolean =>
    decimal(own.factor).gte(2) &&
    decimal(own.cost).gt(0) &&
    timesApart(back.cost.dividedBy(back.quantity), decimal(own.cost).times(own.factor).dividedBy(own.units)).lt('1.4');
  const boxes = decimal(back.own.factor).eq(1) && back.cost.gt(0) ? lines.find(isOfBoxes) : undefined;
  return back.quantity.times(boxes?.own.factor ?? 1);
}

/** Takes units off lines, with their cost, and adds their debt to `debts` by note. Gives the units that were not there. */
function take(
  lines: readonly Held[],
  wanted: Decimal,
  batches: readonly StockBatch[],
  debts: Map<string, Decimal>,
): Decimal {
  let left = wanted;
  for (const line of lines) {
    const units = lesser(left, line.quantity);
    if (units.isZero()) continue;
    const debt = share(line.debt, units, line.quantity);
    debts.set(line.key, debt.plus(debts.get(line.key) ?? 0));
    line.debt = line.debt.minus(debt);
    line.cost = line.cost.minus(share(line.cost, units, line.quantity));
    line.quantity = line.quantity.minus(units);
    line.batches = fitBatches(takeBatches(addBatches([], line.batches), units, batches), line.quantity);
    take(line.billedBy, units, [], debts);
    left = left.minus(units);
  }
  return left;
}

/** Goods that did not arrive leave their line too, as far as no note of refused goods has taken them already. */
function takeShortages({ lines }: HeldNote, debts: Map<string, Decimal>): void {
  const counted = lines.filter(({ own }) => own.arrived);
  const missing = ({ quantity, own }: Held): Decimal => quantity.minus(own.arrived!.units);
  for (const line of counted) {
    // A refusal may have come off another line of the same goods.
    const same = counted.filter((other) => other === line || sameGoods(other, line));
    const units = lesser(missing(line), sum(same.map(missing)));
    if (units.gt(0)) take([line], units, [], debts);
    line.batches = batchesArrived(line.own.arrived!.batches, missing(line).gt(0) ? line.batches : [], line.quantity);
  }
}

/** Refused goods were never ours, so they leave the line that brought them, at its cost and not at the average. */
function takeBack(note: HeldNote, notes: readonly HeldNote[], excesses: Excess[]): DebtBack[] {
  const named = linesReferredBy(note, notes);
  const referred = notes
    .flatMap(({ lines }) => lines)
    .filter((line) => named.includes(line) || line.billedBy.some((billing) => named.includes(billing)));
  const debts = new Map<string, Decimal>();

  for (const back of note.lines.filter(({ effects, quantity }) => effects.goods === 'back' && quantity.gt(0))) {
    const lines = likeliestFirst(
      referred.filter((line) => sameGoods(line, back)),
      back,
    );
    const left = take(lines, unitsBack(back, lines), back.batches, debts);
    if (left.gt(0) && named.length > 0) excesses.push(excessOf(back, left));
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
export function settleLinkedNotes(given: readonly LinkedNote[]): {
  lines: SettledLine[];
  debtsBack: DebtBack[];
  excesses: Excess[];
  /** By the key of the note that billed them, what is owed back for goods that did not arrive. */
  shortages: Map<string, Decimal>;
} {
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
        billedBy: [],
        debt: decimal(own.debt),
        batches: own.batches,
      })),
    }));
  const held = notes.flatMap(({ lines }) => lines);

  for (const note of notes) addComplements(note, notes);
  const excesses = costDeliveries(notes);
  for (const line of held) line.cost = line.cost.plus(line.added);
  const debtsBack = notes.flatMap((note) => takeBack(note, notes, excesses));
  const shortages = new Map<string, Decimal>();
  for (const note of notes) takeShortages(note, shortages);

  const lines = held.map(({ key, line, effects, quantity, cost, batches }) =>
    effects.goods === 'in'
      ? { key, line, quantity, cost, batches }
      : { key, line, quantity: ZERO, cost: ZERO, batches: [] },
  );
  return { lines, debtsBack, excesses, shortages };
}
