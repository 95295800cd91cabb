import { type Amount, type Decimal, decimal, nonNegative } from '../money/decimal.ts';
import { wholeNumber } from '../rule-error.ts';
import { expectedSales } from './count-distribution.ts';
import type { Forecast } from './demand-model.ts';
import type { UnitValues } from './order-policy.ts';

/** A pack past the suggestion is worth buying only if this share of it is expected to sell in the time to cover. */
const LEAST_SHARE_SOLD = 0.05;

export interface BudgetLine extends UnitValues {
  demand: Forecast;
  /** Units on the shelf or on their way. */
  available: number;
  /** What would be ordered with no budget. */
  quantity: number;
  /** A person gave the quantity, so it stays. */
  fixed?: boolean;
  /** The most to order, if that is more than `quantity`. */
  most?: number;
  packSize?: number;
}

export interface OrderOutlook {
  /** Line by line. */
  quantities: number[];
  cost: Decimal;
  /** The share of the expected demand, at selling prices, that stock and order should serve. Null with no demand. */
  served: number | null;
  /** The profit that the order should add to what the stock alone would earn. */
  profit: Decimal;
}

/** A line with its money in cents, and the units that it should sell for each quantity ordered. */
interface Prospect {
  line: BudgetLine;
  cost: number;
  price: number;
  sales: (ordered: number) => number;
}

interface Pack {
  index: number;
  units: number;
  cost: number;
  profitPerCent: number;
}

const toCents = (amount: Amount | null, name: string): number =>
  amount === null ? 0 : nonNegative(amount, name).times(100).round().toNumber();
const fromCents = (cents: number): Decimal => decimal(String(Math.round(cents))).dividedBy(100);

function prospectOf(line: BudgetLine): Prospect {
  const salesOf = expectedSales(line.demand.mean, line.demand.variance);
  const held = Math.max(0, Math.floor(line.available));
  wholeNumber(line.quantity, 'A quantidade', 0);
  return {
    line,
    cost: toCents(line.cost, 'O custo'),
    price: toCents(line.price, 'O preço'),
    sales: (ordered) => salesOf(held + ordered),
  };
}

/** With no cost, a line cannot be weighed against the others. */
const isKept = ({ line, cost }: Prospect): boolean => line.fixed === true || cost === 0;

function packsOf(prospect: Prospect, index: number): Pack[] {
  if (isKept(prospect)) return [];
  const { line, cost, price, sales } = prospect;
  const units = wholeNumber(line.packSize ?? 1, 'A embalagem', 1);
  const packs: Pack[] = [];
  for (let after = units; after <= Math.max(line.quantity, line.most ?? 0); after += units) {
    const shareSold = (sales(after) - sales(after - units)) / units;
    if (after > line.quantity && (shareSold < LEAST_SHARE_SOLD || price <= cost)) break;
    packs.push({ index, units, cost: units * cost, profitPerCent: (shareSold * Math.max(price - cost, 0)) / cost });
  }
  return packs;
}

function outlookOf(prospects: readonly Prospect[], quantities: number[]): OrderOutlook {
  let [spent, wanted, served, profit] = [0, 0, 0, 0];
  for (const [index, { line, cost, price, sales }] of prospects.entries()) {
    const ordered = quantities[index]!;
    spent += ordered * cost;
    wanted += line.demand.mean * price;
    served += sales(ordered) * price;
    if (cost > 0 && price > 0) profit += (sales(ordered) - sales(0)) * (price - cost);
  }
  return { quantities, cost: fromCents(spent), served: wanted > 0 ? served / wanted : null, profit: fromCents(profit) };
}

/** What to expect of ordering each line's `quantity`. */
export function orderOutlook(lines: readonly BudgetLine[]): OrderOutlook {
  return outlookOf(
    lines.map(prospectOf),
    lines.map(({ quantity }) => quantity),
  );
}

/**
 * Spends each budget on the packs that are expected to earn most per real. A line that is fixed or has no cost keeps its
 * quantity, and only fixed lines can pass a budget. One with no price or no margin gets what is left at the end.
 */
export function fillBudgets(lines: readonly BudgetLine[], budgets: readonly Amount[]): OrderOutlook[] {
  const prospects = lines.map(prospectOf);
  const packs = prospects.flatMap(packsOf).sort((a, b) => b.profitPerCent - a.profitPerCent);
  return budgets.map((budget) => {
    const quantities = prospects.map((prospect) => (isKept(prospect) ? prospect.line.quantity : 0));
    let left = prospects.reduce(
      (rest, { cost }, index) => rest - cost * quantities[index]!,
      nonNegative(budget, 'O orçamento').times(100).floor().toNumber(),
    );
    for (const { index, units, cost } of packs) {
      if (cost > left) continue;
      quantities[index]! += units;
      left -= cost;
    }
    return outlookOf(prospects, quantities);
  });
}
