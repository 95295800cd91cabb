import { startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createProducts } from '../products/create-products.server.ts';
import { changePrices } from './change-prices.server.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await network.run((work) => createProducts(work, [{ produto: 'Xarope', prod_prvenda: '10.00' }], 'Cadastro'));
});

const change = (filial_id, price, seen) =>
  network.run((work) => changePrices(work, { reason: 'Teste' }, [{ produto_id: 1, filial_id, price, seen }]));
const prices = async () =>
  (await network.rows('select prod_prvenda from precos_vigentes order by filial_id')).map(
    ({ prod_prvenda }) => prod_prvenda,
  );

test("a store sells at the central's price until it has its own, and can go back", async () => {
  await change(1, '11.00');
  expect(await prices()).toEqual(['11.00', '11.00']);
  await change(2, '9.00');
  await change(1, '12.00');
  expect(await prices()).toEqual(['12.00', '9.00']);
  await change(2, null);
  expect(await prices()).toEqual(['12.00', '12.00']);
});

test('every change records when, why, old and new, and a change to the same price is none', async () => {
  expect([await change(2, '9.00'), await change(2, '9.0')]).toEqual([1, 0]);
  expect(
    await network.rows('select * from historico_precos join alteracoes_preco using (alteracao_id) where filial_id = 2'),
  ).toMatchObject([
    {
      instante: network.clock.now,
      motivo: 'Teste',
      anterior: '10.00',
      anterior_herdado: true,
      novo: '9.00',
      novo_herdado: false,
    },
  ]);
});

test('a change made while looking at an old price is refused', async () => {
  expect(await network.refusalOf(() => change(1, '11.00', '9.50'))).toMatchObject({
    code: 'stale-price',
    message: expect.stringContaining('Xarope mudou para R$\u00a010,00'),
  });
});

test('a field rule forbids a price of its own', async () => {
  await network.rows("insert into regras_campos values (2, 'prod_prvenda', true)");
  expect(await network.refusalOf(() => change(2, '9.00'))).toMatchObject({ code: 'price-follows-central' });
});
