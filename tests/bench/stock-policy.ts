import { join } from 'node:path';
import { targetStock } from '@webgestor/core';
import { MADE_UP, seriesIn } from './demand-series.ts';

const FILL_RATE = 0.95;

/** Every `periods`, stock is raised to the policy's target. Demand that finds none is lost. */
function simulate({ series, warmUp, periods }, policy) {
  let [wanted, sold, held, steps] = [0, 0, 0, 0];
  for (const demand of series) {
    let stock = 0;
    for (let period = warmUp; period < demand.length; period += 1) {
      if ((period - warmUp) % periods === 0) stock = Math.max(stock, policy(demand.slice(0, period), periods));
      const served = Math.min(stock, demand[period]);
      [wanted, sold, held, steps] = [wanted + demand[period], sold + served, held + stock - served, steps + 1];
      stock -= served;
    }
  }
  return { fill: sold / wanted, stock: held / steps };
}

/** The average stock left at the end of a period, at which a family of policies just reaches the fill rate. */
function stockAtFillRate(data, policyAt) {
  let [low, high] = [{ knob: 0 }, { knob: 1 }];
  for (let step = 0; step < 10; step += 1) {
    const knob = (low.knob + high.knob) / 2;
    const tried = { knob, ...simulate(data, policyAt(knob)) };
    if (tried.fill < FILL_RATE) low = tried;
    else high = tried;
  }
  return low.stock + ((high.stock - low.stock) * (FILL_RATE - low.fill)) / (high.fill - low.fill);
}

const byTargetStock = (knob) => (demand, periods) =>
  targetStock({ demand, periods, serviceLevel: 1 - (1 - knob) ** 2 });
const byAverage = (knob) => (demand, periods) =>
  Math.ceil(((knob / (1 - knob)) * periods * demand.reduce((a, b) => a + b)) / demand.length);

export function benchStockPolicy(report) {
  const corpus = process.env.WEBGESTOR_CORPUS;
  const carParts = corpus && seriesIn(join(corpus, 'demand/carparts_monthly.csv'));
  const real = corpus
    ? [12, 24, 36].map((warmUp) => ({
        name: `car parts, from month ${warmUp + 1}`,
        series: carParts,
        warmUp,
        periods: 1,
      }))
    : [];
  for (const data of [...real, ...MADE_UP]) {
    const [ours, plain] = [byTargetStock, byAverage].map((policyAt) => stockAtFillRate(data, policyAt));
    report(
      `Stock against the average's, at 95% fill: ${data.name}`,
      `${(100 * (ours / plain - 1)).toFixed(1)}% (${ours.toFixed(2)} against ${plain.toFixed(2)})`,
    );
  }
}
