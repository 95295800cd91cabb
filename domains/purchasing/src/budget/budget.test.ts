import { startBuying } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { budgetContract } from './budget.contract.ts';

const draft = { filial_id: 1, sessao_id: 1 };

// In 40 days product 1 should sell 120 and has 10, and each unit earns 1.00 per real. Product 2 should sell 40 and has
// 30, and a unit earns 3.00 per real times its chance of selling, which is over a third up to the 43rd.
let shop;
const apply = (valor, more) => shop.api(budgetContract.apply, { ...draft, valor, ...more });
beforeEach(async () => {
  shop = await startBuying();
  await shop.analyse();
});

test('a budget goes to the units that earn most, whatever budget came before, until the next analysis', async () => {
  expect((await apply('50.00')).msg).toMatch(/1 item, em R\$\s50,00/);
  expect(await shop.quantities()).toEqual({ 2: 10 });
  await apply('100.00');
  expect(await shop.draft()).toMatchObject([
    { pedido_qtpedido: 17, orcado: true, digitado: false },
    { pedido_qtpedido: 13, orcado: true },
  ]);
  expect(await shop.analyse()).toEqual({ 1: 110, 2: 10 });
  expect((await shop.draft())[0].orcado).toBe(false);
});

test('the plan shows what the stock serves and what more money buys, and changes nothing', async () => {
  const { estoque, sugerido, lista } = await shop.api(budgetContract.plan, { ...draft, valor: '100.00' });
  // 10 × 4.00 + 29.88 × 20.00, of 120 × 4.00 + 40 × 20.00.
  expect(estoque).toEqual({ valor: '0.00', itens: 0, atendido: '49.8', lucro: '0.00' });
  expect(sugerido.valor).toBe('270.00');
  expect(lista.map(({ orcamento, valor }) => `${valor} of ${orcamento}`)).toEqual([
    '99.00 of 100.00',
    '109.00 of 110.00',
    '125.00 of 125.00',
    '149.00 of 150.00',
  ]);
  // Five more of product 1 are sure to sell.
  expect(lista[1].lucro - lista[0].lucro).toBeCloseTo(10, 2);
  expect(await shop.quantities()).toEqual({ 1: 110, 2: 10 });
});

test('typed quantities are paid first, packs stay whole, and a sum that they pass is refused', async () => {
  await shop.api(assistantContract.setQuantity, { pedido_id: 1, produto_id: 2, novo_valor: 4 });
  await shop.api(assistantContract.setPack, { pedido_id: 1, produto_id: 1, embalagem: 12 });
  await apply('90.00');
  expect(await shop.quantities()).toEqual({ 1: 24, 2: 4 });
  expect(await shop.refusalOf(() => apply('19.99'))).toMatchObject({ code: 'budget-too-small', field: 'valor' });
  expect((await shop.refusalOf(() => apply('0'))).field).toBe('valor');
  expect(await shop.quantities()).toEqual({ 1: 24, 2: 4 });
});

test('a budget takes only the rows that the filters leave, in one store or in all', async () => {
  await apply('20.00', { curva_classe: 'B' });
  expect(await shop.quantities()).toEqual({ 1: 10, 2: 10 });
  expect((await shop.refusalOf(() => apply('20.00', { filial_id: 2 }))).code).toBe('not-analysed');
  await shop.analyse({ filial_id: 2 });
  expect((await shop.api(budgetContract.plan, { ...draft, filial_id: 0 })).sugerido.valor).toBe('310.00');
  await apply('50.00', { filial_id: 0 });
  expect(await shop.quantities({ filial_id: 0 })).toEqual({ 2: 10 });
});
