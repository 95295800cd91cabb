import { completeTaxId } from '@webgestor/core';
import { startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { ACCESS_FLAGS, sellers } from './sellers.contract.ts';

const seller = {
  vendedor: 'Balcão',
  cpf: completeTaxId('300000001'),
  filial_id: 1,
  fator_comissao: '100',
  senha: '1234',
};

let network;
beforeEach(async () => {
  network = await startNetwork();
});
const read = async (key) => (await network.api(sellers.read, key)).lista[0];

test('each of the 27 flags is kept apart from the others', async () => {
  const saved = await network.api(sellers.create, seller);
  expect(new Set(ACCESS_FLAGS).size).toBe(27);
  for (const [index, flag] of ACCESS_FLAGS.entries()) {
    await network.api(sellers.update, { ...seller, ...saved, senha: '', [flag]: true });
    const stored = await read(saved);
    expect(ACCESS_FLAGS.filter((name) => stored[name])).toEqual(ACCESS_FLAGS.slice(0, index + 1));
  }
});

test('the Farmácia Popular password is sealed, kept while blank, and dropped with its flag', async () => {
  const sealed = async () => (await network.rows('select senha_fp_cifrada from vendedores'))[0].senha_fp_cifrada;
  const saved = await network.api(sellers.create, { ...seller, fp: true, senha_fp: 'popular' });
  await network.api(sellers.update, { ...(await read(saved)), senha_fp: '' });
  expect(network.runtime.surroundings.vault.open(await sealed())).toBe('popular');
  await network.api(sellers.update, { ...(await read(saved)), fp: false });
  expect([await sealed(), (await read(saved)).fp]).toEqual([null, false]);
});

test.each([
  [{ senha: '' }, 'Campo SENHA é obrigatório.'],
  [{ fp: true }, 'Campo senha farmácia popular inválido.'],
  [{ fp: true, senha_fp: 'a', confirma_senha_fp: 'b' }, 'Campo confirma senha farmácia popular diferente.'],
  [{}, 'Já existe um vendedor com este CPF.'],
])('%j is refused', async (changes, message) => {
  await network.api(sellers.create, seller);
  expect((await network.refusalOf(() => network.api(sellers.create, { ...seller, ...changes }))).message).toBe(message);
});

test("a store's manager sees a seller of every store, and cannot change them", async () => {
  const saved = await network.api(sellers.create, { ...seller, filial_id: 0 });
  const { api } = await network.userWith('Gerente', [1]);
  expect((await api(sellers.list, {})).lista).toMatchObject([{ filial_id: 0, loja: 'Todas' }]);
  expect((await network.refusalOf(() => api(sellers.update, { ...seller, ...saved }))).status).toBe(403);
  expect((await network.refusalOf(() => api(sellers.remove, saved))).status).toBe(403);
});
