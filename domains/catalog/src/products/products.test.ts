import { barcode, BRANCH, invoice, item, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createProducts } from './create-products.server.ts';
import { productsContract } from './products.contract.ts';
import { splitDescription } from './split-description.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  const products = [
    { produto: 'Zinco 50%', prod_prvenda: '8.00', categoria_id: 1 },
    { produto: 'Ácido Fólico', apresentacao: '5mg', prod_prvenda: '12.00', cod_barras: barcode(1) },
    ...Array.from({ length: 10 }, (_, index) => ({ produto: `Bandagem ${index}`, prod_prvenda: '1.00' })),
  ];
  await network.run((work) => createProducts(work, products, 'Teste'));
});

const names = async (filter) =>
  (await network.api(productsContract.list, filter)).produtos.map(({ produto }) => produto);

test('the list comes ten at a time, in dictionary order', async () => {
  expect(await network.api(productsContract.list, {})).toMatchObject({
    total: 12,
    produtos: { length: 10, 0: { produto: 'Ácido Fólico', prod_prcompra: null } },
  });
  expect(await names({ paginacao: { pagina: 2 } })).toEqual(['Bandagem 9', 'Zinco 50%']);
});

test.each([
  ['5MG acido', ['Ácido Fólico']],
  ['%', ['Zinco 50%']],
  [`0${barcode(1)}`, ['Ácido Fólico']],
  ['2', ['Ácido Fólico', 'Bandagem 2']],
])('searching for "%s" finds %j', async (produto, found) => {
  expect(await names({ produto })).toEqual(found);
});

test('the autocomplete finds a code at any length, and a name from three letters', async () => {
  const found = async (filtro) => (await network.api(productsContract.search, { filtro })).lista.length;
  expect([await found('1'), await found('zi'), await found('zin')]).toEqual([1, 0, 1]);
});

test("filters and the stock panel follow every store's invoices", async () => {
  await network.load([invoice(1, [item(1, 4, '7.25')], { recipient: BRANCH })], { lancar: true });
  await network.rows('update produtos set prod_ativo = produto_id = 1');
  expect([
    await names({ produto_saldo: true }),
    await names({ prod_ativo: true }),
    await names({ categoria_id: 1 }),
  ]).toEqual([['Ácido Fólico'], ['Zinco 50%'], ['Zinco 50%']]);
  expect((await network.api(productsContract.list, { produto_id: 2 })).produtos[0].prod_prcompra).toBe('7.250000');
  expect(
    (await network.api(productsContract.stock, { produto_id: 2 })).retorno.map(({ prod_saldo }) => prod_saldo),
  ).toEqual(['0.0000', '4.0000']);
});

test('a barcode belongs to one product, however it is padded', async () => {
  const twin = { produto: 'Gêmeo', prod_prvenda: '1.00', cod_barras: `0${barcode(1)}` };
  expect((await network.refusalOf(() => network.run((work) => createProducts(work, [twin], 'Teste')))).message).toBe(
    'Código de barras já cadastrado!',
  );
});

test('a long description goes on in the presentation', () => {
  expect(splitDescription('AMOXICILINA + CLAVULANATO DE POTASSIO 875MG/125MG  CX 14 COMP')).toEqual({
    produto: 'AMOXICILINA + CLAVULANATO DE POTASSIO 875MG/125MG',
    apresentacao: 'CX 14 COMP',
  });
});
