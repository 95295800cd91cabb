// The ceilings that the CMED list gives each store.
import { among, type Database, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { movesCappedPrice, noteOfferChanges, notingOfferChanges } from '../offers/offer-changes.server.ts';

/** A ceiling that moves by more than this share is more often a wrong pack size than a new price. */
const LARGEST_JUMP = '0.5';

/**
 * Stores the rows of `listed`: a `produto_id`, a `filial_id`, the `novo` ceiling, when it is `vigente_em` and whether its
 * match was `ambiguo`. One that jumps is held for a person to accept, unless they are recorded `afresh`.
 */
export async function recordListedCeilings(
  { tx, now }: Work,
  listed: Sql,
  { afresh }: { afresh: boolean },
): Promise<void> {
  await sql`
    with priced as materialized (
      select listed.*, ${afresh ? sql`null::numeric` : sql`v.pmc`} as atual, v.prod_prvenda,
        ${movesCappedPrice(sql`novo`)} as moves
      from (${listed}) listed
      join precos_vigentes v using (produto_id, filial_id)),
    judged as (
      select *, coalesce(abs(novo / atual - 1) > ${LARGEST_JUMP}, false) as jumps from priced where novo > 0),
    noted as (${notingOfferChanges(now, sql`select produto_id, filial_id from judged where moves and not jumps`)})
    insert into tetos_cmed as stored (produto_id, filial_id, pmc, pmc_em, anterior, preco_anterior, retido, ambiguo)
    select produto_id, filial_id, case when not jumps then novo end, case when not jumps then vigente_em end, atual,
      prod_prvenda, case when jumps then novo end, ambiguo
    from judged
    -- The sort reads every old ceiling before a new one is written, or a first import would scan its own rows again.
    order by novo
    on conflict (produto_id, filial_id) do update
    set pmc = coalesce(excluded.pmc, stored.pmc), pmc_em = coalesce(excluded.pmc_em, stored.pmc_em),
      anterior = excluded.anterior, preco_anterior = excluded.preco_anterior, retido = excluded.retido,
      ambiguo = excluded.ambiguo, maior_anterior = greatest(stored.maior_anterior, stored.anterior)
    where (stored.pmc, stored.pmc_em, stored.retido)
      is distinct from (excluded.pmc, excluded.pmc_em, excluded.retido)`.execute(tx);
}

export async function forgetListedCeilings(tx: Database, productIds: readonly number[]): Promise<void> {
  await tx.deleteFrom('tetos_cmed').where(among('produto_id', productIds)).execute();
}

/** Puts in force some stores' held ceilings, all or those of some products, and counts them. */
export async function acceptHeldCeilings(
  work: Work,
  storeIds: readonly number[],
  productIds?: number[],
): Promise<number> {
  const held = sql`retido is not null and ${among('filial_id', storeIds)}
    and ${productIds ? among('produto_id', productIds) : sql`true`}`;
  await noteOfferChanges(
    work,
    sql`
      select produto_id, filial_id
      from tetos_cmed
      join precos_vigentes v using (produto_id, filial_id)
      where ${held} and ${movesCappedPrice(sql`retido`)}`,
  );
  const { numAffectedRows } = await sql`
    update tetos_cmed set pmc = retido, pmc_em = ${work.now}, retido = null where ${held}`.execute(work.tx);
  return Number(numAffectedRows);
}
