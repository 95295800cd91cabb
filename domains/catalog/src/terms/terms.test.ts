import { addProducts, startNetwork, STRANGER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { categories } from '../categories/categories.contract.ts';
import { suppliers } from '../suppliers/supplier-register.contract.ts';
import { units } from '../tables/tables.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, { categoria_id: 1 });
});

const generics = { categoria_id: 2, categoria: 'Genéricos', comissao_id: 3, desconto: '12.50' };
const terms = async () =>
  (
    await network.rows('select padrao_comissao_id, desconto_maximo from precos_vigentes order by produto_id, filial_id')
  ).map((row) => Object.values(row).join(' '));

test("a category's terms reach its products only when asked, and each on its own", async () => {
  await network.api(categories.update, { ...generics, filial_id: 1 });
  expect(await terms()).toEqual(['1 0.00', '1 0.00', '1 0.00', '1 0.00']);
  await network.api(categories.update, { ...generics, filial_id: 1, atualizar_desconto_maximo: true });
  expect(await terms()).toEqual(['1 12.50', '1 12.50', '1 0.00', '1 0.00']);
});

test("a store's own terms leave the others' alone", async () => {
  await network.api(categories.update, { ...generics, filial_id: 2, atualizar_padrao_comissao: true });
  expect(await terms()).toEqual(['1 0.00', '3 0.00', '1 0.00', '1 0.00']);
  expect((await network.api(categories.read, { filial_id: 1, categoria_id: 2 })).lista).toMatchObject([
    { desconto: '0.00' },
  ]);
});

const supplier = {
  filial_id: 2,
  fornecedor: 'Alheia',
  forn_cnpj: STRANGER.cnpj,
  forn_inscrestadual: 'isento',
  forn_cep: '11010-000',
  forn_endereco: 'Rua A',
  forn_ender_num: '1',
  forn_bairro: 'Centro',
  forn_cidade: 'Fortaleza',
  forn_uf: 'CA',
  desconto_maximo: '5',
};

test('a supplier is unique by tax id, and says where its terms come from', async () => {
  const { retorno } = await network.api(suppliers.create, supplier);
  expect((await network.api(suppliers.read, { filial_id: 2, fornecedor_id: retorno.insert_id })).lista).toMatchObject([
    { forn_uf: 'CE', forn_inscrestadual: 'ISENTO', forn_cep: '11010000', desconto_maximo: '5.00', central: 'Matriz' },
  ]);
  expect((await network.refusalOf(() => network.api(suppliers.create, supplier))).field).toBe('forn_cnpj');
  expect((await network.refusalOf(() => network.api(suppliers.create, { ...supplier, forn_bairro: '' }))).message).toBe(
    'Campos obrigatórios não preenchidos!',
  );
});

test('what products use cannot be deleted, and the message says so', async () => {
  for (const attempt of [
    () => network.api(categories.remove, { filial_id: 1, categoria_id: 2 }),
    () => network.api(units.remove, { unidade_id: 1 }),
  ])
    expect((await network.refusalOf(attempt)).message).toContain('produtos');
  await network.api(categories.remove, { filial_id: 1, categoria_id: 9 });
});
