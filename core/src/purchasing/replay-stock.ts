import { type Amount, type Decimal, decimal } from '../money/decimal.ts';
import { RuleError, wholeNumber } from '../rule-error.ts';

export interface ReplayedProduct {
  /** Units wanted in each period, oldest first. All products have the same periods. */
  demand: readonly number[];
  price: Amount;
  cost: Amount;
  /** The periods that an order takes to arrive. */
  leadTime: number;
  packSize?: number;
}

export interface Replay<Product = ReplayedProduct> {
  products: readonly Product[];
  /** The first period to replay. Those before it are only history. */
  start: number;
  /** The periods between orders. */
  every: number;
}

export interface ReplayResult {
  /** The stock at cost at the end of an average period. */
  stock: Decimal;
  /** At selling prices. */
  wanted: Decimal;
  lost: Decimal;
  /** The share of `wanted` that was sold. */
  served: number;
}

/** The stock to order up to, and the most that whole packs may take it to. */
export interface OrderUpTo {
  target: number;
  limit?: number;
}

/** The periods at whose start an order is placed. */
export function orderPeriods({ products, start, every }: Replay): number[] {
  const length = products[0]?.demand.length ?? 0;
  if (wholeNumber(start, 'O primeiro período', 1) >= length || products.some(({ demand }) => demand.length !== length))
    throw new RuleError('short-history', 'Não há vendas suficientes para simular.');
  const count = Math.ceil((length - start) / wholeNumber(every, 'O intervalo entre pedidos', 1));
  return Array.from({ length: count }, (_, order) => start + order * every);
}

/** The twin of `orderQuantity` in plain numbers, since a replay places millions of orders. */
function unitsToOrder({ target, limit = Infinity }: OrderUpTo, available: number, pack: number): number {
  const packs = Math.ceil(Math.max(0, Math.min(target, limit) - available) / pack);
  return pack * Math.min(packs, Math.max(1, Math.floor((limit - available) / pack)));
}

const toMoney = (estimate: number): Decimal => decimal(estimate.toFixed(2));

/**
 * Runs past demand against a way of ordering, which `policy` gives for each order and product, by their positions. The
 * shelves start with the first order on them. Demand that finds no stock is lost.
 */
export function replayStock(replay: Replay, policy: (order: number, product: number) => OrderUpTo): ReplayResult {
  const { products, start, every } = replay;
  orderPeriods(replay);
  let [held, wanted, lost] = [0, 0, 0];
  for (const [index, { demand, leadTime, packSize = 1, ...values }] of products.entries()) {
    const [price, cost] = [decimal(values.price).toNumber(), decimal(values.cost).toNumber()];
    const arrivals = new Map<number, number>();
    let [stock, coming] = [0, 0];
    for (let period = start; period < demand.length; period += 1) {
      if ((period - start) % every === 0) {
        const units = unitsToOrder(policy((period - start) / every, index), stock + coming, packSize);
        arrivals.set(period === start ? period : period + leadTime, units);
        coming += units;
      }
      const arrived = arrivals.get(period) ?? 0;
      const asked = Math.max(demand[period]!, 0);
      const sold = Math.min(stock + arrived, asked);
      stock += arrived - sold;
      coming -= arrived;
      held += (stock * cost) / (demand.length - start);
      wanted += asked * price;
      lost += (asked - sold) * price;
    }
  }
  return {
    stock: toMoney(held),
    wanted: toMoney(wanted),
    lost: toMoney(lost),
    served: wanted > 0 ? 1 - lost / wanted : 1,
  };
}

const HALVINGS = 12;

/**
 * The stock with which a family of policies serves a given share. `resultAt` must serve more as its knob goes from 0 to
 * 1, and the answer lies between the two nearest results. Null when none serves that much.
 */
export function stockToServe(served: number, resultAt: (knob: number) => ReplayResult): Decimal | null {
  let [low, high] = [0, 1];
  let under: ReplayResult | undefined;
  let over: ReplayResult | undefined;
  for (let step = 0; step < HALVINGS; step += 1) {
    const knob = (low + high) / 2;
    const result = resultAt(knob);
    if (result.served < served) [low, under] = [knob, result];
    else [high, over] = [knob, result];
  }
  if (!over) return null;
  // A family that serves too much even at its least is joined to holding nothing and serving nothing.
  const [stockUnder, servedUnder] = [under?.stock.toNumber() ?? 0, under?.served ?? 0];
  const share = over.served > servedUnder ? (served - servedUnder) / (over.served - servedUnder) : 0;
  return toMoney(stockUnder + share * (over.stock.toNumber() - stockUnder));
}
