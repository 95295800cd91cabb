// Expressions over a product `p` and its row `v` of `precos_vigentes`. A view would join more than eight tables, past
// which the planner stops carrying a query's conditions into it.
import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { referenceCost } from './reference-cost.server.ts';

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

/** What a store asks for a product today. A caller that has joined the store's last cost spares a look-up by giving it. */
export function shelfPrices(work: Work, ownLastCost: Sql = sql`null`): ShelfPrices {
  const promotion: Price = sql`
    case when v.prod_prpromocao > 0 then case when ${isPromotionRunning(work)} then v.prod_prpromocao end end`;
  const usual = sql`nullif(v.prod_prvenda, 0), ${promotion}, nullif(v.prod_prcrediario, 0)`;
  const lowest: Price = sql`least(${usual}, nullif(v.prod_prfidelidade, 0))`;
  const highest: Price = sql`greatest(${usual}, nullif(v.prod_prfidelidade, 0))`;
  const cost: Price = sql`coalesce(nullif(${ownLastCost}::numeric, 0), ${referenceCost(work, sql`v.filial_id`)})`;
  return {
    promotion,
    lowest,
    highest,
    cost,
    aboveCeiling: isAboveCeiling(highest),
    belowCost: isBelowCost(lowest, cost),
    markup: sql`round(100 * (least(${usual}) / ${cost} - 1), 2)`,
  };
}
