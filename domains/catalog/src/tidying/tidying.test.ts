import { addProducts, barcode, invoice, item, receipt, startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { productsContract } from '../products/products.contract.ts';
import { assignProducts, mergeProducts } from './tidying.contract.ts';

test('a sale under a duplicate takes its cost from the purchase of its twin', async () => {
  const network = await startNetwork();
  await network.load([invoice(1, [item(1, 10, '3.00')])], { lancar: true });
  await network.load([receipt(1, [item(2, 4, '5.00')])]);
  await network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 });

  expect(await network.books()).toMatchObject({ costOfSales: '12.00', stockQuantity: '6.0000', stockValue: '18.00' });
  expect((await network.api(productsContract.list, { produto: barcode(2) })).produtos).toMatchObject([
    { produto_id: 1 },
  ]);
  expect((await network.refusalOf(() => network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 }))).status).toBe(
    404,
  );
});

test('all that a filter matches gets a category, and leaves the review list', async () => {
  const network = await startNetwork();
  await addProducts(network, { revisar: true, categoria_id: null }, {}, { revisar: true, categoria_id: null });
  expect((await network.api(assignProducts, { form: { revisar: true }, categoria_id: 5, revisado: true })).msg).toBe(
    '2 produtos alterados.',
  );
  expect((await network.api(productsContract.list, { revisar: true })).total).toBe(0);
  expect((await network.api(productsContract.list, { categoria_id: 5 })).total).toBe(2);
});
