import { pushedSale, soldItem, startBuying } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { ordersContract } from '../orders/orders.contract.ts';
import { bestSellersContract } from './best-sellers.contract.ts';

test('the best sellers that ran out open a session with exactly those products, even when already on order', async () => {
  const shop = await startBuying();
  await shop.till.send('sales', pushedSale(11, [soldItem(2, 30, '20.00')], '600.00', shop.on(11)));
  const list = async (api = shop.api) => (await api(bestSellersContract.list, {})).lista;
  // In 90 days the head office sold 40 at 20.00, and the branch 4 at 4.00.
  expect(await list()).toMatchObject([
    { produto_id: 2, lojas: [{ filial_id: 1 }], valor: '266.67', a_chegar: '0' },
    { produto_id: 1, lojas: [{ filial_id: 2 }], valor: '5.33', a_chegar: '0' },
  ]);

  const item = [
    { produto_id: 2, filial_id: 1 },
    { produto_id: 1, filial_id: 2 },
  ];
  const restock = async () => (await shop.api(bestSellersContract.order, { item })).sessao_id;
  const sessao_id = await restock();
  // 40 × 15 ÷ 90 and 4 × 15 ÷ 90, rounded up.
  expect(await shop.quantities({ filial_id: 0, sessao_id })).toEqual({ 1: 1, 2: 7 });
  await shop.api(ordersContract.confirm, { filial_id: 1, form: { sessao_id } });
  expect((await list())[0].a_chegar).toBe('7');
  expect(await shop.quantities({ filial_id: 0, sessao_id: await restock() })).toEqual({ 1: 1, 2: 0 });

  const { api: manager } = await shop.userWith('Gerente', [2]);
  expect(await list(manager)).toMatchObject([{ produto_id: 1 }]);
  expect((await shop.refusalOf(() => manager(bestSellersContract.order, { item }))).status).toBe(403);
});
