import { RuleError } from '../rule-error.ts';
import { countQuantile } from './count-distribution.ts';
import { forecastDemand } from './demand-model.ts';

export interface TargetInput {
  /** Units sold per period, oldest first. Leave out periods with no stock. Returns that pass the sales count as zero. */
  demand: readonly number[];
  /** How many periods the stock must cover: the time between orders plus the lead time. */
  periods: number;
  /** The probability of not running out, such as 0.95. */
  serviceLevel: number;
}

const MAX_PERIODS = 10_000;
const MAX_UNITS = 1e9;

/** The whole number of units that covers the next `periods` with probability `serviceLevel`. What never sold needs none. */
export function targetStock({ demand, periods, serviceLevel }: TargetInput): number {
  if (!(serviceLevel > 0 && serviceLevel < 1))
    throw new RuleError('invalid-service-level', 'O nível de serviço deve estar entre 0 e 1, como 0,95.');
  if (!(periods >= 0 && periods <= MAX_PERIODS))
    throw new RuleError('invalid-periods', `O número de períodos deve estar entre 0 e ${MAX_PERIODS}.`);
  if (!demand.every((units) => Number.isFinite(units) && units <= MAX_UNITS)) {
    throw new RuleError('invalid-demand', 'A demanda deve ser uma lista de quantidades vendidas.');
  }
  if (periods === 0 || !demand.some((units) => units > 0)) return 0;
  const { mean, variance } = forecastDemand(
    demand.map((units) => Math.max(units, 0)),
    periods,
  );
  return countQuantile(mean, variance, serviceLevel);
}
