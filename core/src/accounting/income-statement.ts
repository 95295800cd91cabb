import { groupBy } from '../group-by.ts';
import { type Amount, type Decimal, decimal, sum, ZERO } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';
import { roundMoney } from '../money/rounding.ts';

/** The lines in their order, under the subtotal that each group leads to. */
export const STATEMENT_SECTIONS = {
  netRevenue: ['revenue', 'freight', 'taxes'],
  grossProfit: ['cost', 'estimatedCost'],
  operatingResult: ['writeOffs', 'counts', 'transfers', 'cardFees', 'unpaid', 'operating'],
  result: ['discountsGiven', 'interestReceived', 'interestPaid', 'discountsGot', 'otherExpenses'],
} as const;

export type StatementSubtotal = keyof typeof STATEMENT_SECTIONS;
export type StatementLine = (typeof STATEMENT_SECTIONS)[StatementSubtotal][number];

/** What something adds to the result, so an expense is negative. Null when it exists and nothing tells its amount. */
export interface StatementEntry {
  line: StatementLine;
  amount: Amount | null;
}

export type IncomeStatement = Record<StatementLine | StatementSubtotal | 'margin', Decimal | null>;

/** What revenue with no known cost would cost at the ratio of the revenue that has one. With no such ratio, null. */
export function estimateCost(uncosted: Amount, costedRevenue: Amount, cost: Amount): Decimal | null {
  if (decimal(uncosted).isZero()) return ZERO;
  if (decimal(costedRevenue).lte(0) || decimal(cost).lte(0)) return null;
  return roundMoney(decimal(uncosted).times(decimal(cost)).dividedBy(decimal(costedRevenue)));
}

/**
 * Adds up any set of stores and months. A line whose amounts are all unknown is null, and the subtotals go on without it.
 * Only an unknown cost blanks them, since revenue would pass for profit.
 */
export function incomeStatement(entries: readonly StatementEntry[]): IncomeStatement {
  const byLine = groupBy(entries, ({ line }) => line);
  const figures: Partial<IncomeStatement> = {};
  let running: Decimal | null = ZERO;
  for (const subtotal of Object.keys(STATEMENT_SECTIONS) as StatementSubtotal[]) {
    for (const line of STATEMENT_SECTIONS[subtotal]) {
      const amounts = (byLine.get(line) ?? []).map(({ amount }) => amount);
      const known = amounts.filter((amount) => amount !== null);
      const blanksAll = line === 'estimatedCost' && known.length < amounts.length;
      figures[line] = blanksAll || (amounts.length > 0 && known.length === 0) ? null : sum(known);
      running = blanksAll ? null : running && running.plus(sum(known));
    }
    figures[subtotal] = running;
  }
  const revenue = figures.revenue ?? ZERO;
  return { ...figures, margin: running && revenue.gt(0) ? percentOf(running, revenue) : null } as IncomeStatement;
}
