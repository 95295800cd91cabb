import { readFileSync } from 'node:fs';
import { productsFeed } from '@webgestor/catalog/contract';
import { invoice, item, onDay, recordHistory, startLaunching, STRANGER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { classifyEarlierLaunches } from './earlier-launches.server.ts';

let network;
beforeEach(async () => (network = await startLaunching()));

const classed = (number, taxClass, { product = 1, cfop, ...more } = {}) =>
  invoice(number, [item(product, 1, '10.00', { taxClass, cfop })], { ...onDay(number), ...more });

const classOf = async (id = 1) =>
  (await network.texts(`select c_class_trib from produtos where produto_id = ${id}`))[0];

const post = async (path, dados) => {
  const request = { method: 'POST', headers: { authentication: network.token }, payload: { dados } };
  const reply = await network.server.inject({ ...request, url: `/webgestor/api/cadastros/produtos/${path}` });
  return reply.json();
};

test.each([[[1, 2, 3]], [[3, 2, 1]], [[2, 3, 1]]])(
  "a product takes its supplier's latest code, with the invoices launched as %j",
  async (order) => {
    const invoices = { 1: classed(1, '000001'), 2: classed(2, '200032'), 3: classed(3, undefined) };
    await network.history(...order.map((number) => invoices[number]));
    expect(await classOf()).toBe('200032');
  },
);

test('the code reaches the tills and the Histórico, and goes back as launches are deleted', async () => {
  const till = await network.till();
  const { cursor } = await till.api(productsFeed, {});
  const [first, second] = [classed(1, '200032'), classed(2, '200009')];
  await network.launch(first);
  await network.launch(second);
  expect((await till.api(productsFeed, { cursor })).lista).toMatchObject([{ produto_id: 1, c_class_trib: '200009' }]);
  expect((await recordHistory(network, 'produtos', '1'))[0].changes).toEqual([
    ['cClassTrib das notas', '200032', '200009'],
  ]);

  await network.remove(second);
  expect(await classOf()).toBe('200032');
  await network.remove(first);
  expect(await classOf()).toBe('');
});

test("a code of the operation teaches nothing, and neither does a bonus's or a transfer's line", async () => {
  await network.history(
    classed(1, '200032'),
    classed(2, '410001', { cfop: '5910' }),
    classed(3, '000001', { cfop: '5910' }),
    classed(4, '000001', { cfop: '5152' }),
    classed(5, '200022'),
  );
  expect(await network.texts('select count(*) from notas_vigentes')).toEqual(['5']);
  expect(await classOf()).toBe('200032');
});

test('a code set in bulk shows old, new and the count, is audited, and outlasts later invoices', async () => {
  await network.history(classed(1, '000001'));
  const edit = { produtos: [1, 2], c_class_trib_informado: '200032' };
  expect((await post('atribuir/previa', edit)).lista).toEqual([
    { campo: 'cClassTrib', antes: expect.stringContaining('000001 das notas (1)'), depois: '200032', produtos: 2 },
  ]);
  expect((await post('atribuir', { ...edit, c_class_trib_informado: '2000' })).msg).toContain('Use 6 dígitos');
  await post('atribuir', edit);
  expect((await recordHistory(network, 'produtos', '2'))[0].changes).toEqual([['cClassTrib informado', '', '200032']]);

  await network.history(classed(2, '200009'));
  expect([await classOf(1), await classOf(2)]).toEqual(['200032', '200032']);
});

test("a merged product goes by both products' invoices, also after one is deleted", async () => {
  const duplicates = classed(2, '200009', { product: 2 });
  await network.history(classed(1, '200032'), duplicates, classed(3, '200009', { product: 3, issuer: STRANGER }));
  await post('unificar', { duplicado_id: 2, produto_id: 1 });
  expect(await classOf()).toBe('200009');
  await network.remove(duplicates);
  expect(await classOf()).toBe('200032');
});

test('launches from before the code was kept are read again, once', async () => {
  const deleted = classed(3, '000001');
  await network.history(classed(2, '200009'), classed(1, '200032'), deleted, classed(4, undefined, { product: 2 }));
  await network.remove(deleted);
  for (const forget of [
    'update itens_nota set c_class_trib = null',
    'update produtos set c_class_trib_notas = null',
    'delete from classes_fornecedor',
  ])
    await network.rows(forget);
  const migration = readFileSync(new URL('../../migrations/058-tax-classes.sql', import.meta.url), 'utf8');
  await network.rows(migration.slice(migration.indexOf('insert into')));
  expect(await network.texts('select cab_nota_id from notas_por_classificar order by 1')).toEqual(['1', '2']);

  await classifyEarlierLaunches(network.runtime);
  expect(await classOf()).toBe('200009');
  expect(await network.rows('select * from notas_por_classificar')).toEqual([]);
});
