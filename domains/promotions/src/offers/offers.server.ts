import { type ListedOffer, noteOfferChanges } from '@webgestor/catalog/server';
import { among, type Sql } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';

export const LISTED_OFFERS: RawBuilder<ListedOffer> = sql`ofertas`;

/** A flyer or a campaign, or only some of its products. */
export interface OfferPart {
  rule: 'flyer' | 'campaign';
  id: number;
  productIds?: readonly number[];
}

function shelvesOf({ now }: Work, { rule, id, productIds }: OfferPart): Sql {
  // A flyer that has yet to begin changes no price. Its first day will.
  return sql`
    select produto_id, filial_id
    from ofertas
    join filiais using (filial_id)
    where regra = ${rule} and oferta_id = ${id} and ${productIds ? among('produto_id', productIds) : sql`true`}
      and (inicio is null or inicio <= (${now}::timestamptz at time zone fuso)::date)`;
}

/**
 * Notes the shelves that an offer holds on. Call it before a change that may leave some, and after one that may add
 * any.
 */
export function noteOffer(work: Work, part: OfferPart): Promise<void> {
  return noteOfferChanges(work, shelvesOf(work, part));
}

export async function changingOffer<Result>(
  work: Work,
  part: OfferPart,
  change: () => Promise<Result>,
): Promise<Result> {
  await noteOffer(work, part);
  const result = await change();
  await noteOffer(work, part);
  return result;
}
