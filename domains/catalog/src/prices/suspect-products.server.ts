// Short lists of the products that may have a fault of price in some store. They read the prices that were set, where
// the exact test works out one for each product in each store.
import { pluck } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { PRICE_FIELDS } from './prices.contract.ts';

const SET_PRICES = sql.join(PRICE_FIELDS.map((name) => sql`nullif(${sql.id(name)}, 0)`));

/** Stores' own prices, and their offers that may not have ended on their clocks. */
function statedPrices({ now, callbacks }: Work): Sql {
  return sql`
    select produto_id, filial_id, least(${SET_PRICES}) as lowest, greatest(${SET_PRICES}) as highest from precos
    union all
    select produto_id, filial_id, preco, preco
    from ${callbacks.listedOffers} o
    where termino >= ${now}::timestamptz::date - 1`;
}

/** Each product's lowest and highest price and its lowest ceiling, in any store. */
function extremes(work: Work): Sql {
  return sql`
    select p.produto_id, p.custo_informado, lowest, highest, least(p.pmc, listed.pmc) as pmc
    from produtos p
    left join (
      select produto_id, min(lowest) as lowest, max(highest) as highest
      from (${statedPrices(work)}) s group by 1) asked using (produto_id)
    left join (select produto_id, min(pmc) as pmc from tetos_cmed group by 1) listed using (produto_id)`;
}

async function productIds({ tx }: Work, rows: Sql): Promise<number[]> {
  const found = await sql<{ produto_id: number }>`select distinct produto_id ${rows}`.execute(tx);
  return pluck(found.rows, 'produto_id');
}

/** An inherited price is capped, so only what a store states itself can pass its ceiling. */
export function maybeAboveCeiling(work: Work): Promise<number[]> {
  return productIds(
    work,
    sql`
      from (${statedPrices(work)}) stated
      join produtos p using (produto_id)
      left join tetos_cmed t using (produto_id, filial_id)
      where highest > least(p.pmc, t.pmc)`,
  );
}

export function maybeCapped(work: Work): Promise<number[]> {
  return productIds(work, sql`from (${extremes(work)}) products where highest > pmc`);
}

/** A ceiling counts as a price, since an inherited one comes down to it. */
export function maybeBelowCost(work: Work): Promise<number[]> {
  return productIds(
    work,
    sql`
      from ${work.callbacks.stockLevels} s
      right join (
        select produto_id, custo_informado > least(lowest, pmc) as typed_over, least(lowest, pmc) as price
        from (${extremes(work)}) products offset 0) asked using (produto_id)
      where typed_over or ultimo_custo > price or custo_medio > price`,
  );
}
