import { addProducts, HEAD_OFFICE, invoice, item, startNetwork, STRANGER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { priceCentrals } from '../centrals/centrals.contract.ts';
import { storesContract } from './stores.contract.ts';

const third = { fantasia: 'Terceira', cnpj: STRANGER.cnpj, estado: 'AC' };

let network;
beforeEach(async () => {
  network = await startNetwork();
});
const read = async (filial_id, api = network.api) => (await api(storesContract.read, { filial_id })).lista[0];
const change = async (filial_id, changes) =>
  network.api(storesContract.update, { ...(await read(filial_id)), ...changes });

test("a new store takes its state's zone and the head office's prices, and belongs to its creator", async () => {
  const { api } = await network.userWith(['Lojas', 'Lojas.gravar'], [2]);
  const { filial_id } = await api(storesContract.create, {
    ...third,
    dadosContador: { nome: 'Contábil', cpf: '123.456.789-09', email: '' },
  });
  expect(await read(filial_id, api)).toMatchObject({
    razao_social: 'Terceira',
    fuso: 'America/Rio_Branco',
    central_id: 1,
    dadosContador: { cpf: '12345678909' },
  });
});

test.each([
  [{ cnpj: HEAD_OFFICE.cnpj }, 'cnpj'],
  [{ fuso: 'Marte' }, 'fuso'],
  [{ dadosContador: { cpf: '1' } }, 'dadosContador.cpf'],
  [{ versao: 9 }, undefined],
])('%j is refused', async (changes, field) => {
  expect((await network.refusalOf(() => change(2, changes))).field).toBe(field);
});

test('an integration has stopped when either contact is over 20 minutes old, and never for a store that had none', async () => {
  const health = async () => (await network.api(storesContract.list, {})).lista.map(({ integracao }) => integracao);
  await network.rows(
    "update filiais set final_integracao = '2026-03-10T15:00Z', final_paralela = '2026-03-10T14:40Z' where filial_id = 2",
  );
  expect(await health()).toEqual(['nunca', 'ok']);
  network.clock.pass(1);
  expect(await health()).toEqual(['nunca', 'parada']);
});

test("a store follows its central's prices, and a field rule takes its own away", async () => {
  await network.load([invoice(1, [item(1, 1, '5.00', { pmc: '10.00' })])], { lancar: true });
  await network.api(storesContract.create, third);
  const { central_id } = await network.api(priceCentrals.create, { central: 'Norte', filial_id: 2 });
  await network.rows('insert into precos (produto_id, filial_id, prod_prvenda) values (1, 2, 9), (1, 3, 8)');
  const prices = async () =>
    (await network.rows('select prod_prvenda from precos_vigentes order by filial_id')).map((row) => row.prod_prvenda);

  await change(3, { central_id, campos_da_central: ['prod_prvenda'] });
  await change(2, { campos_da_central: ['prod_prvenda'] });
  expect(await prices()).toEqual(['10.00', '9.00', '9.00']);
  expect(await network.rows('select anterior, novo from historico_precos where filial_id = 3')).toEqual([
    { anterior: '8.00', novo: '9.00' },
  ]);

  expect((await network.refusalOf(() => change(2, { central_id: 1 }))).code).toBe('store-is-central');
  expect((await network.refusalOf(() => network.api(priceCentrals.remove, { central_id }))).message).toContain(
    'lojas (1)',
  );
  expect((await network.refusalOf(() => network.api(priceCentrals.remove, { central_id: 1 }))).message).toContain(
    'matriz',
  );
  await change(3, { central_id: 1 });
  await network.api(priceCentrals.remove, { central_id });
  expect(await prices()).toEqual(['10.00', '10.00', '10.00']);
});

test('moving a store to another central is in the price history, and reaches its till and its online shop', async () => {
  await addProducts(network, {}, {}, {});
  await network.api(storesContract.create, third);
  const { central_id } = await network.api(priceCentrals.create, { central: 'Norte', filial_id: 2 });
  await network.rows('insert into precos (produto_id, filial_id, prod_prvenda) values (1, 2, 9), (2, 2, 9), (2, 3, 8)');
  const till = await network.till(3);
  const pull = async (feed, cursor = 0) => {
    const url = `/webgestor/api/loja/alteracoes/${feed}?cursor=${cursor}`;
    return (await network.server.inject({ url, headers: { authentication: till.key } })).json();
  };
  const history = () =>
    network.rows('select produto_id, anterior, novo from historico_precos where filial_id = 3 order by alteracao_id');

  await change(3, { central_id });
  const cursors = [(await pull('precos')).cursor, (await pull('ecommerce')).cursor];
  await network.api(priceCentrals.create, { central: 'Acre', filial_id: 3 });

  expect(await history()).toEqual([
    { produto_id: 1, anterior: '10.00', novo: '9.00' },
    { produto_id: 1, anterior: '9.00', novo: '10.00' },
  ]);
  expect((await pull('precos', cursors[0])).lista[0].prod_prvenda).toBe('10.00');
  expect((await pull('ecommerce', cursors[1])).lista[0].precos[0].venda_ecommerce).toBe('10.00');
});
