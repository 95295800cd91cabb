import {
  earlierPeriods,
  expectedDemand,
  fillBudgets,
  orderPeriods,
  plainReplay,
  replayStock,
  stockToServe,
  targetsAt,
  unitsToCover,
} from '@webgestor/core';
import { orderSettings, policyOf } from '@webgestor/purchasing/contract';
import { catalogues } from './catalogue-demand.ts';

const BUDGET = 0.7;

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** One service level for every product, from the analysed periods alone and with no limit. */
function oneLevelReplay(replay) {
  const { products, window, every } = replay;
  const forecasts = orderPeriods(replay).map((period) =>
    products.map(({ demand, leadTime }) =>
      expectedDemand({ demand: demand.slice(period - window, period), periods: every + leadTime }),
    ),
  );
  return (level) => replayStock(replay, (order, id) => ({ target: unitsToCover(forecasts[order][id], level) }));
}

/**
 * The profit that is lost when each order gets 70% of its money, by the budget and by cutting every line alike. Each
 * starts from the shelves that full orders left. A cut line's fraction of a unit is that chance of one more unit.
 */
function profitLostOnBudget({ products, every }, periods, targets) {
  const shelves = products.map(() => 0);
  const lost = { budget: 0, cut: 0 };
  for (const [order, period] of periods.entries()) {
    const lines = targets[order].map(({ target, limit, ...demand }, id) => ({
      ...products[id],
      demand,
      available: shelves[id],
      quantity: Math.max(0, Math.min(target, limit) - shelves[id]),
      most: limit - shelves[id],
    }));
    const money = BUDGET * total(lines.map(({ quantity, cost }) => quantity * Number(cost)));
    const [{ quantities }] = fillBudgets(lines, [money.toFixed(2)]);
    for (const [id, { available, quantity, price, cost, leadTime }] of lines.entries()) {
      const wantedIn = (length) => total(products[id].demand.slice(period, period + length));
      const sold = (ordered) => Math.min(wantedIn(every + leadTime), available + ordered);
      // The first order fills empty shelves, which no store has.
      const margin = order === 0 ? 0 : Number(price) - Number(cost);
      lost.budget += margin * (sold(quantity) - sold(quantities[id]));
      lost.cut += margin * (sold(quantity) - sold(BUDGET * quantity));
      shelves[id] = Math.max(0, available + quantity - wantedIn(every));
    }
  }
  return lost;
}

export function benchStockPolicy(report) {
  for (const catalogue of catalogues()) {
    const replay = { ...catalogue, policy: policyOf(orderSettings.parse({})) };
    const periods = orderPeriods(replay);
    const targets = periods.map((period) => targetsAt(replay, period));
    const ours = replayStock(replay, (order, id) => targets[order][id]);
    const against = (resultAt) => {
      const stock = stockToServe(ours.served, resultAt);
      return stock ? ours.stock.dividedBy(stock).toFixed(3) : 'unmatched';
    };
    const [oneLevel, plain] = [oneLevelReplay(replay), plainReplay(replay)];
    const longPlain = plainReplay({
      ...replay,
      window: replay.window + earlierPeriods(replay.window, replay.periodDays),
    });
    const { budget, cut } = profitLostOnBudget(replay, periods, targets);
    report(
      catalogue.name,
      [
        `serves ${percent(ours.served)} (one level of 90%: ${percent(oneLevel(0.9).served)})`,
        `stock ${against(oneLevel)} of one level's`,
        `${against((knob) => plain(knob / (1 - knob)))} of the plain method's`,
        `${against((knob) => longPlain(knob / (1 - knob)))} of that with our history`,
        `a 70% budget loses ${(budget / cut).toFixed(2)} of an even cut's profit`,
      ].join(', '),
    );
  }
}
