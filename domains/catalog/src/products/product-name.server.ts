import { notFound } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import { sql } from 'kysely';
import { fullName } from './full-name.ts';

/** The twin of `fullName`, for a query that has joined `produtos`. */
export const PRODUCT_NAME = sql<string>`concat_ws(' ', produto, nullif(apresentacao, ''))`;

export const SORTABLE_PRODUCT_NAME = sql<string>`${PRODUCT_NAME} collate "und-x-icu"`;

export async function productName(tx: Database, productId: number): Promise<string> {
  const product = await tx
    .selectFrom('produtos')
    .select(['produto', 'apresentacao'])
    .where('produto_id', '=', productId)
    .executeTakeFirstOrThrow(() => notFound('Produto não encontrado.'));
  return fullName(product);
}
