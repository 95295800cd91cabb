import { addProducts, scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { ecommerceContract, ecommerceFeed } from './ecommerce.contract.ts';
import { productPricesMachine } from './product-prices.machine.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, {});
  await network.rows('update produtos set pmc = 11 where produto_id = 1');
  await network.rows('update precos set prod_prpromocao = 8');
});

const category = (terms) =>
  network.api(ecommerceContract.saveCategory, {
    tipo_preco: 1,
    filial_id: 1,
    categoria_id: 2,
    desc_porc: '10',
    valor: '0.50',
    avisos_aceitos: ['above-pmc'],
    ...terms,
  });
const online = async (search) =>
  (await network.api(ecommerceContract.products, { filial_id: [1], ...search })).lista.map(
    (row) => `${row.venda_ecommerce} ${row.promocao_ecommerce}${row.acima_pmc ? ' !' : ''}`,
  );

test("a category's addition is capped only under the PMC rule, and takes the promotion only when it says so", async () => {
  await category({});
  expect(await online()).toEqual(['11.50 0.00 !', '11.50 0.00']);
  await category({ regra_pmc: true, integra_promocao: true });
  expect(await online()).toEqual(['11.00 9.30', '11.50 9.30']);
  expect(await online({ pmc: true, filial_id: [1, 2] })).toEqual(['11.50 9.30', '10.00 0.00']);
});

test("a product's own addition replaces its category's, as it was previewed, until it is cleared", async () => {
  await category({});
  const dialogs = scriptedDialogs();
  const actor = createActor(productPricesMachine, { input: { api: network.api, dialogs } }).start();
  const send = async (event) => (
    actor.send(event),
    (await waitFor(actor, (state) => state.matches('editing'))).context.rows.map((row) => row.venda_ecommerce)
  );
  const change = { addition: { target: 'V', novo_porc: '20' }, checked: new Set([1]) };

  await send({ type: 'SEARCH', form: { filterType: 2, filial_id: [1], tipo_preco: 1 } });
  await send({ type: 'SEARCH', form: { filterType: 2, filial_id: [1], tipo_preco: 1, categoria_id: 2 } });
  await send({ type: 'PREVIEW', ...change, addition: { target: 'V' } });
  expect(await send({ type: 'PREVIEW', ...change })).toEqual(['12.00', '11.50']);
  await send({ type: 'SAVE', ...change });
  expect(await online()).toEqual(['12.00 0.00 !', '11.50 0.00']);
  expect(dialogs.said).toEqual([
    'Atenção | Por favor preencha os campos obrigatórios!',
    'Atenção | Por favor informe o valor a ser calculado!',
    expect.stringContaining('Confirma a gravação dos dados?'),
    'Atenção | O preço no e-commerce fica acima do PMC em Produto 1.',
    'Salvo! | Registro gravado com sucesso!',
  ]);
  expect(await send({ type: 'CLEAR', checked: new Set([1]) })).toEqual(['11.50', '11.50']);
});

test('an addition that would give a product away is refused', async () => {
  const own = { filial_id: [1], produtos: [1], novo_valor: '-10.00' };
  expect((await network.refusalOf(() => network.api(ecommerceContract.saveProducts, own))).message).toBe(
    'Este adicional zera o preço de Produto 1.',
  );
  expect((await network.refusalOf(() => category({ desc_porc: '-100', valor: '0' }))).code).toBe('zero-price');
});

test('the store pulls the online prices again when a rule changes', async () => {
  const { api } = await network.till(1);
  const { cursor } = await api(ecommerceFeed, {});
  await category({ regra_pmc: true });
  expect((await api(ecommerceFeed, { cursor })).lista.map(({ precos }) => precos)).toMatchObject([
    [{ descricao: 'Loja virtual', venda_ecommerce: '11.00' }],
    [{ venda_ecommerce: '11.50' }],
  ]);
});

test("a category's addition gets the checks that a product's has", async () => {
  await network.rows('update precos set prod_prvenda = 2.50, prod_prpromocao = 0 where produto_id = 2');
  const attempt = (terms) => network.refusalOf(() => category({ avisos_aceitos: [], ...terms }));
  expect((await attempt({})).warnings).toEqual([
    { code: 'above-pmc', message: 'O preço no e-commerce fica acima do PMC em Produto 1.' },
  ]);
  expect((await attempt({ desc_porc: '0', valor: '-3.00' })).message).toBe('Este adicional zera o preço de Produto 2.');
});

test('a product whose price falls under what its addition takes off leaves the feed', async () => {
  await category({ desc_porc: '0', valor: '-3.00' });
  await network.rows('update precos set prod_prvenda = 2.50 where produto_id = 2');
  expect(await (await network.till(1)).api(ecommerceFeed, {})).toMatchObject({
    lista: [{ produto_id: 1 }],
    excluidos: [2],
  });
});

test('a promotion leaves the list and the feed on the day after its last', async () => {
  await category({ desc_porc: '0', valor: '0', integra_promocao: true });
  await network.rows("insert into promocoes values (1, 1, false, '2026-03-01', '2026-03-10', 0, 0, 'V', false, false)");
  const { api } = await network.till(1);
  const { cursor, lista } = await api(ecommerceFeed, {});
  expect(lista[0]).toMatchObject({ termino_promocao: '2026-03-10', precos: [{ promocao_ecommerce: '8.00' }] });
  network.clock.pass(12 * 60);
  expect((await api(ecommerceFeed, { cursor })).lista).toMatchObject([
    { produto_id: 1, termino_promocao: null, precos: [{ promocao_ecommerce: '0.00' }] },
  ]);
  await network.rows("update sessoes set ultimo_uso = '2026-03-12'");
  expect(await online({ promocional: true })).toEqual(['10.00 8.00']);
});
