import { transfersContract } from '@webgestor/inventory/contract';
import { BRANCH, invoice, item, startBuying } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { spareContract } from './spare.contract.ts';

const draft = { filial_id: 1, sessao_id: 1 };

let shop;
const offers = async (more, api = shop.api) => (await api(spareContract.list, { ...draft, ...more })).lista;
const units = async (more) => Object.fromEntries((await offers(more)).map((row) => [row.produto_id, row.quantidade]));
const send = (lines, more, api = shop.api) => api(spareContract.transfer, { ...draft, item: lines, ...more });
const transfers = async () => (await shop.api(transfersContract.list, {})).total;
const receive = (number, goods) => shop.load([invoice(number, goods, { recipient: BRANCH })], { lancar: true });

// The head office asks for 110 and 10. The branch keeps 3 of product 1, which is 60 days of its sales, and 1 of product 2.
beforeEach(async () => {
  shop = await startBuying();
  await receive(3, [item(1, 51, '2.00'), item(2, 25, '5.00')]);
  await shop.analyse();
});

test("other stores' excess is sent in one step and leaves the order, and doing it again sends nothing", async () => {
  const lines = await offers();
  expect(lines).toMatchObject([
    { produto_id: 1, origem_id: 2, destino_id: 1, quantidade: 48, valor: '96.00', pode_enviar: true },
    { produto_id: 2, quantidade: 10, valor: '50.00' },
  ]);
  const outcomes = await Promise.allSettled([send(lines), send(lines)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await shop.refusalOf(() => send(lines))).code).toBe('nothing-to-transfer');
  expect(await transfers()).toBe(1);
  expect(await shop.quantities()).toEqual({ 1: 62 });
  expect((await shop.draft())[0].calculo.a_caminho).toBe('48.0000');
  expect([await shop.analyse(), await units()]).toEqual([{ 1: 62 }, {}]);
});

test('a session analysed before the transfer does not send it again', async () => {
  await shop.api(assistantContract.createSession, {});
  await shop.analyse({ sessao_id: 2 });
  const stale = await offers({ sessao_id: 2 });
  await send(await offers());
  expect((await shop.refusalOf(() => send(stale, { sessao_id: 2 }))).code).toBe('nothing-to-transfer');
  expect(await transfers()).toBe(1);
});

test('only the accepted lines go, and never more than was offered', async () => {
  await send([{ ...(await offers())[1], quantidade: 20 }]);
  expect(await shop.quantities()).toEqual({ 1: 110 });
  expect(await shop.rows('select quantidade::integer from itens_transferencia')).toEqual([{ quantidade: 10 }]);
});

test('a typed quantity is reduced, and units that spare no whole pack are not offered', async () => {
  await shop.api(assistantContract.setPack, { pedido_id: 1, produto_id: 1, embalagem: 120 });
  await shop.api(assistantContract.setQuantity, { pedido_id: 1, produto_id: 2, novo_valor: 30 });
  expect(await units()).toEqual({ 2: 24 });
  await send(await offers());
  expect(await shop.quantities()).toEqual({ 1: 120, 2: 6 });
});

test('a store keeps its own target in the session, and gives nothing from a shelf with an expired batch', async () => {
  await shop.analyse({ filial_id: 2 });
  expect(await units()).toEqual({ 1: 35, 2: 10 });
  const batches = [{ number: 'V1', quantity: '1', madeOn: '2025-01-01', expiresOn: '2026-03-09' }];
  await receive(4, [item(2, 1, '5.00', { batches })]);
  expect(await units()).toEqual({ 1: 35 });
});

test('whoever cannot send from the store sees the offer, and is refused', async () => {
  const users = [
    await shop.userWith('Gerente', [1]),
    await shop.userWith(['Custos', 'AssistentePedidos', 'AssistentePedidos.montar']),
  ];
  for (const { api } of users) {
    const lines = await offers({}, api);
    expect(lines.map(({ pode_enviar }) => pode_enviar)).toEqual([false, false]);
    expect((await shop.refusalOf(() => send(lines, {}, api))).status).toBe(403);
  }
  expect((await shop.refusalOf(() => offers({ filial_id: 2 }, users[0].api))).status).toBe(403);
  expect([await transfers(), await shop.quantities()]).toEqual([0, { 1: 110, 2: 10 }]);
});
