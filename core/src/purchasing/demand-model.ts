// Demand is a count whose rate drifts. No one speed of forgetting suits every product, so several run side by side and
// each counts by how well it has forecast this product so far.

/** The share of its weight that the past keeps at each period. */
const MEMORIES = [1, 0.97, 0.93, 0.85, 0.7, 0.5];

/** Before any evidence, a rate that holds still is as likely as all the drifting ones together. */
const STEADY_ODDS = MEMORIES.length - 1;

/** A fraction of a unit that is never forgotten, so that a long silence makes a sale unlikely but not impossible. */
const PRIOR_UNITS = 0.25;

/** How many units of evidence it takes to move the dispersion half way from a Poisson's. */
const DISPERSION_PRIOR = 3;

/** What a period before the analysed ones counts for, against one of those. */
const EARLIER_WEIGHT = 0.5;

const WEEK = 7;

/** What a product sold before the periods of its series. */
export interface EarlierSales {
  units: number;
  periods: number;
}

const NO_EARLIER_SALES = { units: 0, periods: 0 };

export interface Forecast {
  mean: number;
  variance: number;
}

interface Fit {
  memory: number;
  /** Units per ordinary period. */
  rate: number;
  /** How many ordinary periods of evidence the rate rests on. */
  evidence: number;
  /** Variance over mean of one period's demand around its rate. */
  dispersion: number;
  /** Poisson deviance of the one-step forecasts: lower is better. */
  deviance: number;
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((partial, each) => partial + each, 0);
}

/** A gamma-Poisson filter that discounts the past. `exposureOf` tells how many ordinary periods a period is worth. */
function fit(
  demand: readonly number[],
  exposureOf: (period: number) => number,
  memory: number,
  earlier: EarlierSales,
): Fit {
  // A filter that forgets never holds more evidence than 1 ÷ (1 − memory).
  let evidence = Math.min(EARLIER_WEIGHT * earlier.periods, 1 / (1 - memory));
  let units = evidence > 0 ? (evidence * Math.max(earlier.units, 0)) / earlier.periods : 0;
  let [deviance, squares, scale] = [0, 0, 0];
  for (let period = 0; period < demand.length; period += 1) {
    const sold = demand[period]!;
    const exposure = exposureOf(period);
    if (evidence > 0) {
      const expected = (exposure * (units + PRIOR_UNITS)) / evidence;
      deviance += 2 * (expected - sold + (sold > 0 ? sold * Math.log(sold / expected) : 0));
      squares += (sold - expected) ** 2 / (1 + exposure / evidence);
      scale += (sold + expected) / 2;
    }
    units = memory * units + sold;
    evidence = memory * evidence + exposure;
  }
  const dispersion = (squares + DISPERSION_PRIOR) / (scale + DISPERSION_PRIOR);
  return { memory, rate: (units + PRIOR_UNITS) / evidence, evidence, dispersion, deviance };
}

/** How each day of the week sells against the average, drawn toward 1 as far as the pattern could be chance. */
export function weeklyShape(demand: readonly number[]): number[] {
  const flat = Array.from({ length: WEEK }, () => 1);
  if (demand.length < 3 * WEEK) return flat;
  const days = flat.map((): number[] => []);
  demand.forEach((sold, period) => days[period % WEEK]!.push(sold));
  const means = days.map((sold) => total(sold) / sold.length);
  const mean = total(demand) / demand.length;
  const between = total(days.map((sold, day) => sold.length * (means[day]! - mean) ** 2)) / (WEEK - 1);
  const within = total(demand.map((sold, period) => (sold - means[period % WEEK]!) ** 2)) / (demand.length - WEEK);
  // Chance alone passes this ratio about once in twenty series.
  if (between <= 2.2 * within) return flat;
  return means.map((each) => Math.max(0.01, 1 + (1 - within / between) * (each / mean - 1)));
}

/** The demand of the next `periods` together. `demand` must hold at least one sale. */
export function forecastDemand(demand: readonly number[], periods: number, earlier = NO_EARLIER_SALES): Forecast {
  const shape = weeklyShape(demand);
  const exposureOf = (period: number): number => shape[period % WEEK]!;
  const steps = Array.from({ length: Math.ceil(periods) }, (_, step) => step);
  const ahead = total(steps.map((next) => Math.min(1, periods - next) * exposureOf(demand.length + next)));

  // A sale or two of a slow seller must not set its pace for weeks. So its memory runs by the usual gap between its
  // sales, as far as the time to cover is that long.
  const gap = Math.floor(demand.length / demand.filter((sold) => sold > 0).length);
  const step = Math.max(1, Math.min(gap, periods));
  const fits = MEMORIES.map((memory) => fit(demand, exposureOf, memory ** (1 / step), earlier));
  const best = fits.reduce((leader, each) => (each.deviance < leader.deviance ? each : leader));
  const weights = fits.map(
    ({ memory, deviance }) =>
      (memory === 1 ? STEADY_ODDS : 1) * Math.exp((best.deviance - deviance) / (2 * best.dispersion)),
  );
  const blend = (figureOf: (each: Fit) => number): number =>
    total(fits.map((each, index) => weights[index]! * figureOf(each))) / total(weights);

  const mean = blend(({ rate }) => rate * ahead);
  const variance = blend(
    ({ rate, evidence, dispersion }) => dispersion * rate * ahead * (1 + ahead / evidence) + (rate * ahead - mean) ** 2,
  );
  return { mean, variance };
}
