import {
  type Amount,
  type Decimal,
  decimal,
  greater,
  lesser,
  nonNegative,
  positive,
  sum,
  ZERO,
} from '../money/decimal.ts';
import { wholeNumber } from '../rule-error.ts';

function unitsPerDay(unitsSold: Amount, days: number): Decimal {
  return greater(decimal(unitsSold), ZERO).dividedBy(wholeNumber(days, 'O número de dias analisados', 1));
}

/** Units per day, with 4 places. Returns that pass the sales count as no demand. */
export function dailyAverage(unitsSold: Amount, days: number): Decimal {
  return unitsPerDay(unitsSold, days).toDecimalPlaces(4);
}

/** For how many days the stock lasts, with 1 place. With no demand there is no answer. */
export function daysOfCover(stock: Amount, average: Amount): Decimal | null {
  const perDay = nonNegative(average, 'A média');
  return perDay.isZero() ? null : greater(decimal(stock), ZERO).dividedBy(perDay).toDecimalPlaces(1);
}

/** The plain method's target: the daily average times the days to supply, in whole units. */
export function plainTarget({
  unitsSold,
  daysAnalysed,
  daysToSupply,
}: {
  unitsSold: Amount;
  daysAnalysed: number;
  daysToSupply: number;
}): Decimal {
  // Multiplying first keeps 1 unit in 3 days, for 3 days, at exactly 1.
  return unitsPerDay(
    decimal(unitsSold).times(wholeNumber(daysToSupply, 'O número de dias a suprir', 1)),
    daysAnalysed,
  ).ceil();
}

export interface OrderInput {
  target: Amount;
  stock: Amount;
  minimumStock?: Amount;
  /** Adds the minimum to the target, instead of only keeping the target from falling under it. */
  addMinimum?: boolean;
  /** The stock of related products that can stand in for this one. */
  equivalents?: Amount;
  openOrders?: Amount;
  incomingTransfers?: Amount;
  packSize?: Amount;
  /** The most that the store should hold once the order arrives. Only a first pack and the minimum stock may pass it. */
  limit?: Amount | null;
}

/** What to order, with the steps that lead to it. A negative balance counts as zero. */
export function orderQuantity(input: OrderInput): {
  target: Decimal;
  available: Decimal;
  shortage: Decimal;
  quantity: Decimal;
} {
  const { stock, equivalents = ZERO, openOrders = ZERO, incomingTransfers = ZERO } = input;
  const demand = nonNegative(input.target, 'A meta');
  const minimum = nonNegative(input.minimumStock ?? ZERO, 'O estoque mínimo');
  const limit = input.limit === null || input.limit === undefined ? null : nonNegative(input.limit, 'O limite');
  const withMinimum = (units: Decimal): Decimal => (input.addMinimum ? units.plus(minimum) : greater(units, minimum));
  const pack = positive(input.packSize ?? '1', 'A embalagem');
  const target = withMinimum(limit ? lesser(demand, limit) : demand);
  const available = sum(
    [stock, equivalents, openOrders, incomingTransfers].map((units) => greater(decimal(units), ZERO)),
  );
  const shortage = greater(target.minus(available), ZERO);
  const packs = shortage.dividedBy(pack).ceil();
  if (!limit || packs.lte(1)) return { target, available, shortage, quantity: packs.times(pack) };
  const withinLimit = withMinimum(limit).minus(available).dividedBy(pack).floor();
  const allowed = [withinLimit, minimum.minus(available).dividedBy(pack).ceil(), decimal('1')].reduce(greater);
  return { target, available, shortage, quantity: lesser(packs, allowed).times(pack) };
}
