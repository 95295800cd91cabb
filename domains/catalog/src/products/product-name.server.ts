import { notFound } from '@webgestor/platform/contract';
import type { Database } from '@webgestor/platform/server';
import { fullName } from './full-name.ts';

export async function productName(tx: Database, productId: number): Promise<string> {
  const product = await tx
    .selectFrom('produtos')
    .select(['produto', 'apresentacao'])
    .where('produto_id', '=', productId)
    .executeTakeFirstOrThrow(() => notFound('Produto não encontrado.'));
  return fullName(product);
}
