import { decimal } from '../money/decimal.ts';
import { type AbcClass, abcRanking } from '../statistics/abc.ts';
import { demandSeries } from './demand-series.ts';
import { coverLimit, earlierPeriods, policyTargets, usualReturn } from './order-policy.ts';
import {
  orderPeriods,
  type Replay,
  type ReplayedProduct,
  type ReplayResult,
  replayStock,
  stockToServe,
} from './replay-stock.ts';

export interface OrderPolicy {
  /** From the first class to the last, each with its service level in percent. */
  classes: readonly (AbcClass & { level: number })[];
  classesBy: 'revenue' | 'units';
  weighsMargin: boolean;
  limitDays: number;
}

/** `since` is the first period in which the store had the product. */
export interface MethodsReplay extends Replay<ReplayedProduct & { since?: number }> {
  /** How many periods each order analyses. */
  window: number;
  /** The days in a period. */
  periodDays?: number;
  policy: OrderPolicy;
}

function soldBetween(demand: readonly number[], from: number, before: number): number {
  let units = 0;
  for (let period = Math.max(from, 0); period < before; period += 1) units += demand[period]!;
  return units;
}

/** What the statistical method asks of each product at the start of a period, from the periods before it alone. */
export function targetsAt(
  { products, every, window, periodDays = 1, policy }: MethodsReplay,
  period: number,
): (ReturnType<typeof policyTargets>[number] & { limit: number })[] {
  const first = Math.max(0, period - window);
  const sold = products.map(({ demand, price, cost }) => ({ price, cost, units: soldBetween(demand, first, period) }));
  const values = sold.flatMap(({ units, price }, id) =>
    units > 0 ? { id, value: decimal(units.toFixed(4)).times(policy.classesBy === 'revenue' ? price : 1) } : [],
  );
  const classNames = new Map(abcRanking(values, policy.classes).map(({ item, className }) => [item.id, className]));
  const analysed = products.map(({ demand, price, cost, leadTime, since = 0 }, id) => {
    const from = Math.min(first, Math.max(since, first - earlierPeriods(window, periodDays)));
    return {
      demand: demand.slice(first, period),
      earlier: { units: soldBetween(demand, from, first), periods: first - from },
      periods: every + leadTime,
      classLevel: policy.classes.at(policy.classes.findIndex(({ name }) => name === classNames.get(id)))!.level,
      price,
      cost,
    };
  });
  return policyTargets(analysed, policy.weighsMargin ? usualReturn(sold) : null).map((target, id) => ({
    ...target,
    limit: coverLimit(sold[id]!.units, (period - first) * periodDays, policy.limitDays),
  }));
}

/** The plain method, with its periods to supply multiplied by `stretch` and no limit. */
export function plainReplay(replay: Omit<MethodsReplay, 'policy'>): (stretch: number) => ReplayResult {
  const { products, every, window } = replay;
  const targets = orderPeriods(replay).map((period) =>
    products.map(({ demand }) => (soldBetween(demand, period - window, period) * every) / Math.min(window, period)),
  );
  return (stretch) => replayStock(replay, (order, id) => ({ target: Math.ceil(stretch * targets[order]![id]!) }));
}

/** Money is text, so that it can pass between threads. */
export interface MethodsCompared {
  wanted: string;
  statistical: { stock: string; lost: string };
  plain: { stock: string; lost: string };
  /** The stock with which the plain method, given more or fewer days, loses as much as ours. Null if it never does. */
  plainStockAtSameLoss: string | null;
}

/** A store's sales over `length` days, as `demandSeries` takes them. */
export interface SalesToReplay extends Omit<MethodsReplay, 'products' | 'periodDays'> {
  length: number;
  products: readonly (Omit<MethodsReplay['products'][number], 'demand'> & {
    sold: Parameters<typeof demandSeries>[0];
  })[];
}

/** Replays the same sales under the statistical method and under the plain one. */
export function compareMethods({ products, length, ...terms }: SalesToReplay): MethodsCompared {
  const replay = {
    ...terms,
    products: products.map((product) => ({ ...product, demand: demandSeries(product.sold, [], length) })),
  };
  const targets = orderPeriods(replay).map((period) =>
    targetsAt(replay, period).map(({ target, limit }) => ({ target, limit })),
  );
  const ours = replayStock(replay, (order, id) => targets[order]![id]!);
  const plainAt = plainReplay(replay);
  const figuresOf = ({ stock, lost }: ReplayResult): MethodsCompared['plain'] => ({
    stock: stock.toFixed(2),
    lost: lost.toFixed(2),
  });
  return {
    wanted: ours.wanted.toFixed(2),
    statistical: figuresOf(ours),
    plain: figuresOf(plainAt(1)),
    plainStockAtSameLoss: stockToServe(ours.served, (knob) => plainAt(knob / (1 - knob)))?.toFixed(2) ?? null,
  };
}
