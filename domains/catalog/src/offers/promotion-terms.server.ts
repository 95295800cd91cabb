import type { Schema } from '@webgestor/contract';
import { excluded, insertRows, rowsOf, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { promotionTerms } from '../product-form/product-form.contract.ts';
import { noteOfferChanges } from './offer-changes.server.ts';

/** When and for whom a store's promotion price, pague/leve and escalated discounts apply. */
export type Terms = Omit<Schema['promocoes'], 'produto_id' | 'filial_id'>;

export const TERMS = promotionTerms.keyof().options;

/** Notes a change to the promotions of some `shelves`, in each store that has them. */
export function notePromotionChanges(work: Work, shelves: Sql): Promise<void> {
  return noteOfferChanges(
    work,
    sql`
      select t.produto_id, t.filial_id
      from (${shelves}) changed
      join promocoes_vigentes t on (t.produto_id, t.origem_id) = (changed.produto_id, changed.filial_id)`,
  );
}

/**
 * The one way to give stores a promotion of their own. Each keeps the promotion price that it has, or the central's
 * next one would run in this store's period.
 */
export async function storePromotions(work: Work, promotions: readonly Schema['promocoes'][]): Promise<void> {
  if (promotions.length === 0) return;
  const { tx } = work;
  const shelves = sql`select produto_id, filial_id from ${rowsOf('promocoes', promotions)}`;
  await sql`
    insert into precos (produto_id, filial_id, prod_prpromocao)
    select produto_id, filial_id, v.prod_prpromocao
    from (${shelves}) shelves
    join precos_vigentes v using (produto_id, filial_id)
    where filial_id <> (select filial_id from filiais where is_central)
    on conflict (produto_id, filial_id) do update set prod_prpromocao = excluded.prod_prpromocao
    where precos.prod_prpromocao is null`.execute(tx);
  await insertRows(tx, 'promocoes', promotions)
    .onConflict((conflict) => conflict.columns(['produto_id', 'filial_id']).doUpdateSet(excluded(...TERMS)))
    .execute();
  await notePromotionChanges(work, shelves);
}

/** Sends a store back to its central's promotion, for one product or for all. Its escalated discounts go too. */
export async function dropPromotions(work: Work, storeId: number, productId?: number): Promise<void> {
  const theirs = sql`from promocoes where filial_id = ${storeId} ${productId ? sql`and produto_id = ${productId}` : sql``}`;
  await notePromotionChanges(work, sql`select produto_id, filial_id ${theirs}`);
  await sql`delete ${theirs}`.execute(work.tx);
}
