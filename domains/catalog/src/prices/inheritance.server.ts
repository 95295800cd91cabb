import type { Sql } from '@webgestor/database';
import { type RawBuilder, sql } from 'kysely';
import type { PriceField } from './prices.contract.ts';

/** Whether a shelf, a row with a `produto_id` and a `filial_id`, takes a price from a store above it. */
export function inheritsPrice(shelf: string, field: PriceField, storeId: Sql): RawBuilder<boolean> {
  const [product, store] = [sql.id(shelf, 'produto_id'), sql.id(shelf, 'filial_id')];
  return sql`(
    ${storeId} <> ${store} and ${storeId} = (
      select h.origem_id
      from herancas h
      left join precos own on (own.produto_id, own.filial_id) = (${product}, h.origem_id)
      where h.filial_id = ${store} and (${sql.id('own', field)} is not null or h.origem_id = ${storeId})
      order by nivel
      limit 1))`;
}
