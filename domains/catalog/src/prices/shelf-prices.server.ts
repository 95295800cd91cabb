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

function storeClock({ now }: Work): Sql {
  return sql`(select ${now}::timestamptz at time zone fuso from filiais clock where clock.filial_id = v.filial_id)`;
}

/** The promotion's `terms`, if its period holds the store's today. */
function runningTerms(work: Work): Sql {
  return sql`
    from promocoes_vigentes terms
    where (terms.produto_id, terms.filial_id) = (v.produto_id, v.filial_id)
      and (promocao_permanente or ${storeClock(work)}::date between inicio_promocao and termino_promocao)`;
}

export function isPromotionRunning(work: Work): RawBuilder<boolean> {
  return sql`(select count(*) > 0 ${runningTerms(work)})`;
}

/** The flyers and campaigns `o` that have begun and have not ended, whatever the hour. */
export function runningOffers(work: Work): Sql {
  return sql`
    from ${work.callbacks.listedOffers} o
    where (o.produto_id, o.filial_id) = (v.produto_id, v.filial_id)
      and ${storeClock(work)}::date between coalesce(o.inicio, '-infinity') and o.termino`;
}

/**
 * The twin of core's `shelfOffer`: a join that gives the `preco` of the `winner` now, its last day in `termino` and,
 * for a campaign that stops before midnight, its last minute in `horario_fim`. They are null when the sale price wins.
 */
export function joinShelfOffer(work: Work): Sql {
  const clock = storeClock(work);
  const lastDay = sql`case when not promocao_permanente then termino_promocao end`;
  return sql`
    left join lateral (
      select preco, termino, nullif(horario_fim, '23:59') as horario_fim
      from (
        select v.prod_prpromocao as preco, 1 as rank, 0 as oferta_id, ${lastDay} as termino, null as horario_fim
        ${runningTerms(work)} and v.prod_prpromocao > 0
        union all
        select valor_pacote, 2, 0, terms.termino, null
        from descontos_escalonados e
        cross join lateral (
          select ${lastDay} as termino ${runningTerms(work)} and origem_id = e.filial_id offset 0) terms
        where e.produto_id = v.produto_id and quantidade = 1
        union all
        select preco, case regra when 'flyer' then 3 else 4 end, oferta_id,
          case when true = all(dias) and (horario_inicio, horario_fim) = ('00:00', '23:59') then termino
            else ${clock}::date end,
          horario_fim
        ${runningOffers(work)}
          and dias[extract(dow from ${clock}) + 1]
          and to_char(${clock}, 'HH24:MI') between horario_inicio and horario_fim) eligible
      where preco < v.prod_prvenda
      order by preco, rank, oferta_id
      limit 1) winner on true`;
}

/** The promotion price while it runs, and otherwise zero. */
export function runningPromotionPrice(work: Work): RawBuilder<string> {
  return sql`case when v.prod_prpromocao > 0 and ${isPromotionRunning(work)} then v.prod_prpromocao else 0.00 end`;
}

export interface ShelfPrices {
  /** Null unless it is running. */
  promotion: Price;
  /** Among the running flyers and campaigns. */
  lowestOffer: Price;
  highestOffer: Price;
  /** Among those, and the sale, running promotion, crediário and loyalty prices that are set. */
  lowest: Price;
  highest: Price;
  cost: Price;
  aboveCeiling: RawBuilder<boolean>;
  belowCost: RawBuilder<boolean>;
  /** The twin of core's `lowestProfitability`, which leaves the loyalty price, flyers and campaigns out. */
  markup: Price;
}

/** What a store asks for a product today. Whatever needs the cost needs `joinStock` in the query. */
export function shelfPrices(work: Work): ShelfPrices {
  const cost = referenceCost(work, JOINED_STOCK);
  const isRunning = isPromotionRunning(work);
  const promotion: Price = sql`nullif(${runningPromotionPrice(work)}, 0)`;
  const lowestOffer: Price = sql`(select min(preco) ${runningOffers(work)})`;
  const highestOffer: Price = sql`(select max(preco) ${runningOffers(work)})`;
  const usual = sql`nullif(v.prod_prvenda, 0), nullif(v.prod_prcrediario, 0)`;
  const standing = sql`${usual}, nullif(v.prod_prfidelidade, 0)`;
  // The period is the slow part, so it is read only for a promotion that is at fault.
  const anyPrice = (isFaulty: (price: Sql) => Sql, worst: Sql): RawBuilder<boolean> =>
    sql`(${isFaulty(worst)} or v.prod_prpromocao > 0 and ${isFaulty(sql`v.prod_prpromocao`)} and ${isRunning})`;
  return {
    promotion,
    lowestOffer,
    highestOffer,
    lowest: sql`least(${standing}, ${lowestOffer}, ${promotion})`,
    highest: sql`greatest(${standing}, ${highestOffer}, ${promotion})`,
    cost,
    aboveCeiling: anyPrice(isAboveCeiling, sql`greatest(${standing}, ${highestOffer})`),
    belowCost: anyPrice((price) => isBelowCost(price, cost), sql`least(${standing}, ${lowestOffer})`),
    markup: sql`round(100 * (least(${usual}, ${promotion}) / ${cost} - 1), 2)`,
  };
}
