// Expressions over a product `p` and its row `v` of `precos_vigentes`. A view would join more than eight tables, past
// which the planner stops carrying a query's conditions into it.
import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { JOINED_STOCK, referenceCost } from './reference-cost.server.ts';

type Price = RawBuilder<string | null>;

/** The twins of core's `priceFaults`, for a price that is set. */
export function isAboveCeiling(price: Sql): RawBuilder<boolean> {
  return sql`coalesce(${price} > v.pmc, false)`;
}

export function isBelowCost(price: Sql, cost: Sql): RawBuilder<boolean> {
  return sql`coalesce(${price} < round(${cost}, 2), false)`;
}

/** Whether the promotion's period holds the store's today. */
export function isPromotionRunning({ now }: Work): RawBuilder<boolean> {
  return sql`(
    select coalesce(
      promocao_permanente or (
        select (${now}::timestamptz at time zone fuso)::date from filiais where filial_id = terms.filial_id
      ) between inicio_promocao and termino_promocao, false)
    from promocoes_vigentes terms
    where (terms.produto_id, terms.filial_id) = (v.produto_id, v.filial_id))`;
}

export interface ShelfPrices {
  /** Null unless it is running. */
  promotion: Price;
  /** Among the sale, running promotion, crediário and loyalty prices that are set. */
  lowest: Price;
  highest: Price;
  cost: Price;
  aboveCeiling: RawBuilder<boolean>;
  belowCost: RawBuilder<boolean>;
  /** The twin of core's `lowestProfitability`, which leaves the loyalty price out. */
  markup: Price;
}

/** What a store asks for a product today. Whatever needs the cost needs `joinStock` in the query. */
export function shelfPrices(work: Work): ShelfPrices {
  const cost = referenceCost(work, JOINED_STOCK);
  const isRunning = isPromotionRunning(work);
  const promotion: Price = sql`case when v.prod_prpromocao > 0 then case when ${isRunning} then v.prod_prpromocao end end`;
  const usual = sql`nullif(v.prod_prvenda, 0), nullif(v.prod_prcrediario, 0)`;
  const standing = sql`${usual}, nullif(v.prod_prfidelidade, 0)`;
  // The period is the slow part, so it is read only for a promotion that is at fault.
  const anyPrice = (isFaulty: (price: Sql) => Sql, worst: Sql): RawBuilder<boolean> =>
    sql`(${isFaulty(worst)} or v.prod_prpromocao > 0 and ${isFaulty(sql`v.prod_prpromocao`)} and ${isRunning})`;
  return {
    promotion,
    lowest: sql`least(${standing}, ${promotion})`,
    highest: sql`greatest(${standing}, ${promotion})`,
    cost,
    aboveCeiling: anyPrice(isAboveCeiling, sql`greatest(${standing})`),
    belowCost: anyPrice((price) => isBelowCost(price, cost), sql`least(${standing})`),
    markup: sql`round(100 * (least(${usual}, ${promotion}) / ${cost} - 1), 2)`,
  };
}
