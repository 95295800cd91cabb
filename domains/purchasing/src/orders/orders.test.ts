import { mergeProducts } from '@webgestor/catalog/contract';
import { completeTaxId } from '@webgestor/core';
import { statusContract } from '@webgestor/invoices/contract';
import { invoice, item, startBuying, STRANGER, SUPPLIER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { ordersContract } from './orders.contract.ts';

const EVERY_STORE = { filial_id: 0, form: { sessao_id: 1 } };

let shop, api;
beforeEach(async () => {
  shop = await startBuying();
  api = shop.api;
  await shop.analyse();
  await shop.analyse({ filial_id: 2 });
});

const states = async () =>
  (await api(ordersContract.list, { filial_id: 1 })).lista.map(({ situacao }) => situacao).reverse();
const deliver = (number, items, more) =>
  shop.load([invoice(number, items, { issuedAt: '2026-03-10T11:00:00-03:00', ...more })], { lancar: true });

test('confirming makes one order for each supplier and store, once, and it holds back the next suggestion until it lapses', async () => {
  await shop.configure({ PEDIDO_VALIDADE_DIAS: '2' });
  const attempts = await Promise.allSettled([
    api(ordersContract.confirm, EVERY_STORE),
    api(ordersContract.confirm, EVERY_STORE),
  ]);
  expect(attempts.flatMap(({ value }) => value?.pedidos ?? [])).toHaveLength(2);
  expect((await api(ordersContract.list, { abertos: true })).lista.map(({ valor }) => valor).sort()).toEqual([
    '270.00',
    '40.00',
  ]);
  expect((await api(assistantContract.sessions, {})).lista).toMatchObject([{ status: 'Confirmada' }]);
  expect(await shop.analyse()).toEqual({});
  expect(await shop.analyse({ dias: 41 })).toEqual({ 1: 3, 2: 1 });

  await api(ordersContract.cancel, { ordem_id: 2 });
  expect(await shop.analyse({ filial_id: 2 })).toEqual({ 1: 16 });
  expect((await shop.refusalOf(() => api(ordersContract.cancel, { ordem_id: 2 }))).message).toBe(
    'Este pedido já está cancelado.',
  );
  await shop.rows("update sessoes set ultimo_uso = ultimo_uso + interval '2 days'");
  shop.clock.pass(2 * 24 * 60);
  expect([await shop.analyse(), await states()]).toEqual([{ 1: 110, 2: 10 }, ['Vencido']]);
});

test('invoices fill the oldest order first and show the differences, until they are deleted', async () => {
  await api(ordersContract.confirm, { ...EVERY_STORE, filial_id: 1 });
  await shop.analyse({ dias: 50 });
  await api(ordersContract.confirm, { ...EVERY_STORE, filial_id: 1 });
  await deliver(3, [item(1, 5, '2.00')], { issuer: STRANGER });
  await deliver(4, [item(1, 5, '2.00')], { issuedAt: '2026-03-09T11:00:00-03:00' });
  await deliver(5, [item(1, 5, '2.00', { cfop: '5910' })]);
  expect(await states()).toEqual(['Aberto', 'Aberto']);

  const branchOfSupplier = { ...SUPPLIER, cnpj: completeTaxId('445556660002') };
  await deliver(6, [item(1, 120, '2.10'), item(2, 10, '5.00'), item(3, 1, '1.00')], { issuer: branchOfSupplier });
  expect(await states()).toEqual(['Atendido', 'Parcial']);
  expect(await api(ordersContract.read, { ordem_id: 1 })).toMatchObject({
    pedido: { valor: '270.00', valor_recebido: '282.00', diferencas: 2, notas: '6' },
    lista: [
      { quantidade: 110, recebido: '110.0000', preco: '2.00', preco_recebido: '2.10' },
      { preco_recebido: '5.00' },
      { quantidade: 0, recebido: '1.0000' },
    ],
  });

  await api(mergeProducts, { produto_id: 1, duplicado_id: 2 });
  expect((await api(ordersContract.read, { ordem_id: 1 })).lista[0]).toMatchObject({
    quantidade: 120,
    recebido: '120.0000',
  });
  await shop.books();
  await api(statusContract.remove, { chave_id: 6 });
  expect(await states()).toEqual(['Aberto', 'Aberto']);
});

test('a second session is told of what was ordered or received since its analysis, and a new analysis takes it off', async () => {
  await api(assistantContract.createSession, {});
  await shop.analyse({ sessao_id: 2 });
  const second = (more) => api(ordersContract.confirm, { filial_id: 1, form: { sessao_id: 2 }, ...more });
  await api(ordersContract.confirm, { ...EVERY_STORE, filial_id: 1 });
  const told = '110 de PRODUTO 1 (Matriz) e 10 de PRODUTO 2 (Matriz).';
  expect((await shop.refusalOf(second)).message).toContain(told);
  await deliver(3, [item(1, 110, '2.00'), item(2, 10, '5.00')]);
  expect((await shop.refusalOf(second)).message).toContain(told);
  expect(await shop.analyse({ sessao_id: 2, dias: 41 })).toEqual({ 1: 3, 2: 1 });
  await deliver(4, [item(1, 3, '2.00')]);
  expect((await second({ avisos_aceitos: ['already-supplied'] })).pedidos).toHaveLength(1);
});

test('a typed quantity, which a new analysis keeps, is still asked about', async () => {
  await api(assistantContract.createSession, {});
  await shop.analyse({ sessao_id: 2 });
  await shop.rows(
    'update itens_pedido set digitado = true, pedido_qtpedido = 80 where produto_id = 1 and pedido_id = 3',
  );
  await api(ordersContract.confirm, { ...EVERY_STORE, filial_id: 1 });
  expect(await shop.analyse({ sessao_id: 2 })).toEqual({ 1: 80 });
  const { message } = await shop.refusalOf(() => api(ordersContract.confirm, { filial_id: 1, form: { sessao_id: 2 } }));
  expect(message).toContain('110 de PRODUTO 1 (Matriz).');
});
