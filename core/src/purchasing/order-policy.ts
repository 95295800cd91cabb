import { type Amount, decimal } from '../money/decimal.ts';
import type { Forecast } from './demand-model.ts';
import { expectedDemand, type TargetInput, unitsToCover } from './target-stock.ts';

/** The chance of not running out, in percent, by ABC class. Steeper steps hold more money for the same sales. */
export const DEFAULT_SERVICE_LEVELS = { A: 85, B: 82, C: 80 };

export const DEFAULT_LIMIT_DAYS = 90;

/** How far a margin can stretch or shrink the risk of running out, so that a mistyped cost does little harm. */
const MOST_STRETCH = 1.5;

/** How many periods before those analysed are looked at: three times as many, as far as they fit in two years. */
export function earlierPeriods(analysed: number, periodDays = 1): number {
  return Math.max(0, Math.min(3 * analysed, Math.floor(730 / periodDays) - analysed));
}

export interface UnitValues {
  price: Amount | null;
  cost: Amount | null;
}

const toNumber = (amount: Amount | null): number => (amount === null ? 0 : decimal(amount).toNumber());

/** What a real of cost brings back in sales, over the products that have both. Null when none has. */
export function usualReturn(products: readonly (UnitValues & { units: number })[]): number | null {
  let [revenue, spent] = [0, 0];
  for (const product of products) {
    const [price, cost] = [toNumber(product.price), toNumber(product.cost)];
    if (price > 0 && cost > 0 && product.units > 0)
      [revenue, spent] = [revenue + product.units * price, spent + product.units * cost];
  }
  return spent > 0 ? revenue / spent : null;
}

/** A product that brings back more per real than is usual may run out that much less often, and the other way round. */
export function levelByMargin(classLevel: number, values: UnitValues, usual: number | null): number {
  const [price, cost] = [toNumber(values.price), toNumber(values.cost)];
  if (!usual || price <= 0 || cost <= 0) return classLevel;
  const stretch = Math.min(MOST_STRETCH, Math.max(1 / MOST_STRETCH, (usual * cost) / price));
  return Math.max(1, 100 - Math.round((100 - classLevel) * stretch));
}

/** The units of `limitDays` of sales, rounded up. One unit is always allowed. */
export function coverLimit(unitsSold: number, daysAnalysed: number, limitDays: number): number {
  return Math.max(1, Math.ceil((unitsSold * limitDays) / daysAnalysed));
}

export interface PolicyProduct extends Omit<TargetInput, 'serviceLevel'>, UnitValues {
  /** The service level of its class, in percent. */
  classLevel: number;
}

function forecastKey({ demand, periods, earlier }: PolicyProduct): string {
  const head = [demand.length, periods, earlier?.units, earlier?.periods].join();
  return demand.reduce((text, units, period) => (units === 0 ? text : `${text} ${period}:${units}`), head);
}

/** Each product's forecast, service level in percent, and target. With no `usual` return, margins change no level. */
export function policyTargets(
  products: readonly PolicyProduct[],
  usual: number | null,
): (Forecast & { serviceLevel: number; target: number })[] {
  // Most products sell a unit or two, so many are the very same calculation.
  const forecasts = new Map<string, Forecast>();
  return products.map((product) => {
    const key = forecastKey(product);
    const forecast = forecasts.get(key) ?? expectedDemand(product);
    forecasts.set(key, forecast);
    const serviceLevel = levelByMargin(product.classLevel, product, usual);
    return { ...forecast, serviceLevel, target: unitsToCover(forecast, serviceLevel / 100) };
  });
}
