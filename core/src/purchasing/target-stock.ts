import { RuleError } from '../rule-error.ts';
import { countQuantile } from './count-distribution.ts';
import { type EarlierSales, type Forecast, forecastDemand } from './demand-model.ts';

export interface TargetInput {
  /** Units sold per period, oldest first. Leave out periods with no stock. Returns that pass the sales count as zero. */
  demand: readonly number[];
  /** How many periods the stock must cover: the time between orders plus the lead time. */
  periods: number;
  /** The probability of not running out, such as 0.95. */
  serviceLevel: number;
  /** What it sold before `demand` began, which tells a slow seller from a lucky one. */
  earlier?: EarlierSales;
}

const MAX_PERIODS = 10_000;
const MAX_UNITS = 1e9;

/** The mean and variance of the demand of the next `periods` together. What did not sell in `demand` has none. */
export function expectedDemand({ demand, periods, earlier }: Omit<TargetInput, 'serviceLevel'>): Forecast {
  if (!(periods >= 0 && periods <= MAX_PERIODS))
    throw new RuleError('invalid-periods', `O número de períodos deve estar entre 0 e ${MAX_PERIODS}.`);
  if (!demand.every((units) => Number.isFinite(units) && units <= MAX_UNITS)) {
    throw new RuleError('invalid-demand', 'A demanda deve ser uma lista de quantidades vendidas.');
  }
  if (periods === 0 || !demand.some((units) => units > 0)) return { mean: 0, variance: 0 };
  return forecastDemand(
    demand.map((units) => Math.max(units, 0)),
    periods,
    earlier,
  );
}

/** The whole number of units that covers a forecast with probability `serviceLevel`. */
export function unitsToCover({ mean, variance }: Forecast, serviceLevel: number): number {
  if (!(serviceLevel > 0 && serviceLevel < 1))
    throw new RuleError('invalid-service-level', 'O nível de serviço deve estar entre 0 e 1, como 0,95.');
  return mean === 0 ? 0 : countQuantile(mean, variance, serviceLevel);
}

/** The whole number of units that covers the next `periods` with probability `serviceLevel`. What never sold needs none. */
export function targetStock(input: TargetInput): number {
  return unitsToCover(expectedDemand(input), input.serviceLevel);
}
