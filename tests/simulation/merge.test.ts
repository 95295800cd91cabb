import { growChain } from '@webgestor/app/demo';
import { expect, test } from 'vitest';
import { mergeProducts } from '@webgestor/catalog/contract';
import { startNetwork } from '../support/index.ts';

test('merging the busiest products of a chain leaves no row behind, and the same revenue and units', async () => {
  const network = await startNetwork({
    found: (runtime) => growChain(runtime, { stores: 2, products: 12, months: 1, salesPerDay: 3 }),
  });
  const { salesAmount, stockQuantity } = await network.books();
  for (let duplicado_id = 2; duplicado_id <= 12; duplicado_id += 1)
    await network.api(mergeProducts, { duplicado_id, produto_id: 1 });
  expect(await network.books()).toMatchObject({ salesAmount, stockQuantity });
  expect(await network.rows('select produto_id from produtos')).toEqual([{ produto_id: 1 }]);
});
