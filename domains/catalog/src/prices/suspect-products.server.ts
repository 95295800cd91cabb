// A product is at fault in a store only if one of its prices, in any store, is at fault against the tightest of its
// limits. That takes a row for each product, where the exact test takes one for each product in each store.
import { pluck } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { PRICE_FIELDS } from './prices.contract.ts';
import { isAboveCeiling, isBelowCost } from './shelf-prices.server.ts';

const SET_PRICES = sql.join(PRICE_FIELDS.map((name) => sql`nullif(${sql.id(name)}, 0)`));

const CEILINGS = sql`
  select produto_id, least(p.pmc, listed.pmc) as pmc
  from produtos p
  left join (select produto_id, min(pmc) as pmc from tetos_cmed group by 1) listed using (produto_id)`;

async function suspects({ tx, now, callbacks }: Work, limits: Sql, isFaulty: Sql): Promise<number[]> {
  const { rows } = await sql<{ produto_id: number }>`
    select produto_id
    from (
      select produto_id, min(lowest) as lowest, max(highest) as highest
      from (
        select produto_id, least(${SET_PRICES}) as lowest, greatest(${SET_PRICES}) as highest from precos
        union all
        select produto_id, preco, preco from ${callbacks.listedOffers} o where termino >= ${now}::timestamptz::date - 2
      ) stated
      group by 1) asked
    join (${limits}) v using (produto_id)
    where ${isFaulty}`.execute(tx);
  return pluck(rows, 'produto_id');
}

export function maybeAboveCeiling(work: Work): Promise<number[]> {
  return suspects(work, CEILINGS, isAboveCeiling(sql`highest`));
}

/** A ceiling is one of the prices, since an inherited one comes down to it. */
export function maybeBelowCost(work: Work): Promise<number[]> {
  const costs = sql`
    select produto_id, greatest(custo_informado, paid) as cost, ceilings.pmc
    from produtos
    join (${CEILINGS}) ceilings using (produto_id)
    left join (
      select produto_id, max(greatest(ultimo_custo, custo_medio)) as paid
      from ${work.callbacks.stockLevels} s
      group by 1) stock using (produto_id)`;
  return suspects(work, costs, isBelowCost(sql`least(lowest, pmc)`, sql`cost`));
}
