import { type Amount, type Decimal, decimal, greater, lesser, nonNegative, positive, ZERO } from '../money/decimal.ts';
import { roundMoney, roundUnitCost } from '../money/rounding.ts';
import { addBatches, fitBatches, takeBatches } from './batches.ts';
import { MOVEMENT_RANK, type Movement, type StockBalance, type ValuedMovement } from './movement.ts';

export const EMPTY_BALANCE: StockBalance = {
  quantity: ZERO,
  value: ZERO,
  unitCost: null,
  lastPurchaseCost: null,
  batches: [],
};

/** The cost of goods that left. Its `short` units were not in stock, and cost `provisional` each until some arrive. */
interface Issue {
  quantity: Decimal;
  settled: Decimal | null;
  short: Decimal;
  provisional: Decimal | null;
}

function costOf({ settled, short, provisional }: Issue): Decimal | null {
  return short.isZero() || provisional === null ? settled : roundMoney(short.times(provisional)).plus(settled ?? 0);
}

/** The goods of one product in one store, while its movements are replayed. */
class Shelf {
  onHand: Decimal;
  value: Decimal;
  unitCost: Decimal | null;
  /** Oldest first; those before `oldest` are covered. */
  private readonly shortfalls: Issue[] = [];
  private oldest = 0;

  constructor(
    opening: StockBalance,
    private readonly fallbackCost: Decimal | null,
  ) {
    const { quantity, value, unitCost } = opening;
    this.onHand = greater(quantity, ZERO);
    this.value = quantity.gt(0) ? value : ZERO;
    this.unitCost = unitCost;
    if (quantity.lt(0))
      this.shortfalls.push({
        quantity: quantity.negated(),
        settled: null,
        short: quantity.negated(),
        provisional: null,
      });
  }

  /** What `quantity` is worth at the average cost, or at the last one known. */
  worth(quantity: Decimal): Decimal | null {
    if (this.onHand.gt(0) && this.isCosted()) return roundMoney(this.value.times(quantity).dividedBy(this.onHand));
    const unitCost = this.unitCost ?? this.fallbackCost;
    return unitCost && roundMoney(unitCost.times(quantity));
  }

  issue(quantity: Decimal): Issue {
    const taken = lesser(quantity, this.onHand);
    const provisional = this.unitCost ?? this.fallbackCost;
    const issue = {
      quantity,
      settled: taken.isZero() ? null : this.take(taken),
      short: quantity.minus(taken),
      provisional,
    };
    if (issue.short.gt(0)) this.shortfalls.push(issue);
    return issue;
  }

  /** Goods in cover the oldest shortfalls first, and so settle their cost. */
  receive(quantity: Decimal, value: Decimal | null): void {
    if (quantity.isZero()) return;
    this.onHand = this.onHand.plus(quantity);
    this.value = this.value.plus(value ?? 0);
    if (value !== null) this.unitCost = roundUnitCost(this.value.dividedBy(this.onHand));

    while (this.onHand.gt(0) && this.oldest < this.shortfalls.length) {
      const shortfall = this.shortfalls[this.oldest]!;
      const covered = lesser(shortfall.short, this.onHand);
      shortfall.settled = this.take(covered)?.plus(shortfall.settled ?? 0) ?? shortfall.settled;
      shortfall.short = shortfall.short.minus(covered);
      shortfall.provisional ??= this.unitCost;
      if (shortfall.short.isZero()) this.oldest += 1;
    }
  }

  private isCosted(): boolean {
    return this.unitCost !== null;
  }

  /** An issue takes its share of the value, so the last unit takes what is left. */
  private take(quantity: Decimal): Decimal | null {
    const cost = this.isCosted() ? this.worth(quantity) : null;
    this.value = this.value.minus(cost ?? 0);
    this.onHand = this.onHand.minus(quantity);
    if (cost !== null && this.onHand.gt(0)) this.unitCost = roundUnitCost(this.value.dividedBy(this.onHand));
    return cost;
  }
}

function valueIn(movement: Movement, quantity: Decimal, shelf: Shelf, sale: Issue | undefined): Decimal | null {
  if (movement.kind === 'free' && movement.value == null) return ZERO;
  if (movement.value != null) return roundMoney(nonNegative(movement.value, 'O valor da entrada'));
  const saleCost = sale && costOf(sale);
  if (sale && saleCost) return roundMoney(saleCost.times(quantity).dividedBy(sale.quantity));
  return movement.unitCost == null
    ? shelf.worth(quantity)
    : roundMoney(quantity.times(nonNegative(movement.unitCost, 'O custo')));
}

export interface ValuationStart {
  /** The balance before the first movement. If goods come in, it must be from a moment with no shortfall open. */
  opening?: StockBalance;
  /** A typed purchase price, used until goods come in with a cost. */
  fallbackCost?: Amount | null;
  /** Sales from before the opening balance, which a return among the movements may undo. */
  earlierSales?: readonly { document: string; line: number; quantity: Amount; cost: Amount }[];
}

/** Values the movements of one product in one store at the moving average. They must be in business-time order. */
export function valueMovements(
  movements: readonly Movement[],
  { opening = EMPTY_BALANCE, fallbackCost = null, earlierSales = [] }: ValuationStart = {},
): ValuedMovement[] {
  const shelf = new Shelf(opening, fallbackCost === null ? null : decimal(fallbackCost));
  const issues = new Map<string, Issue>();
  for (const { document, line, quantity, cost } of earlierSales) {
    issues.set(`${document}/${line}`, {
      quantity: positive(quantity, 'A quantidade'),
      settled: decimal(cost),
      short: ZERO,
      provisional: null,
    });
  }
  let { quantity: held, batches, lastPurchaseCost } = opening;

  const steps = movements.map((movement) => {
    const given = nonNegative(movement.quantity, 'A quantidade');
    const signed = MOVEMENT_RANK[movement.kind] === MOVEMENT_RANK.sale ? given.negated() : given;
    const quantity = movement.kind === 'count' ? given.minus(held) : signed;
    held = held.plus(quantity);

    let issue: Issue | undefined;
    let value: Decimal | null = ZERO;
    if (quantity.lt(0)) {
      issue = shelf.issue(quantity.negated());
      issues.set(`${movement.document}/${movement.line}`, issue);
      batches = takeBatches(batches, issue.quantity, movement.batches ?? []);
    } else if (quantity.gt(0)) {
      value = valueIn(movement, quantity, shelf, issues.get(`${movement.origin?.document}/${movement.origin?.line}`));
      shelf.receive(quantity, value);
      batches = fitBatches(addBatches(batches, movement.batches ?? []), shelf.onHand);
      if (movement.kind === 'purchase' && value?.gt(0)) lastPurchaseCost = roundUnitCost(value.dividedBy(quantity));
    }
    return { quantity, issue, value, after: { quantity: held, unitCost: shelf.unitCost, lastPurchaseCost, batches } };
  });

  // Only now is each shortfall's cost known, and with it the running value.
  let stockValue = opening.value;
  return steps.map(({ quantity, issue, value, after }) => {
    const change = issue ? (costOf(issue)?.negated() ?? null) : value;
    stockValue = stockValue.plus(change ?? 0);
    return { quantity, value: change, balance: { ...after, value: stockValue } };
  });
}

/** What goods that left cost on each basis. Before any purchase, the average stands in for the last purchase. */
export function issueCosts({ quantity, value, balance }: ValuedMovement): {
  average: Decimal | null;
  lastPurchase: Decimal | null;
} {
  const average = value?.abs() ?? null;
  const { lastPurchaseCost } = balance;
  return { average, lastPurchase: lastPurchaseCost ? roundMoney(lastPurchaseCost.times(quantity.abs())) : average };
}
