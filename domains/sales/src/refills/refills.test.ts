import { relateProducts } from '@webgestor/catalog/server';
import { clientsContract, privacyContract } from '@webgestor/customers/contract';
import { addProducts, barcode, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { contactOf } from './contact.ts';
import { refillsContract } from './refills.contract.ts';

let network, api, tills, sales;

const CPF = '12345678909';
const AMORA = { cliente: 'AMORA EXEMPLO', cli_celular: '19900000001', avisos_sms: true };
const AT_HEAD_OFFICE = { cliente_id: 1, filial_id: 1 };

// Today is 10 March. A box of product 1 or 2 lasts 30 days, product 3 is not of continuous use, and 4 has no duration.
beforeEach(async () => {
  network = await startNetwork();
  ({ api } = network);
  const monthly = { uso_continuo: true, duracao: 30 };
  await addProducts(network, monthly, monthly, {}, { uso_continuo: true });
  await api(clientsContract.create, AMORA);
  tills = { 1: await openTill(network), 2: await openTill(network, 2) };
  sales = 0;
});

async function buy(day, { boxes = 1, product = 1, store = 1, ...more } = {}) {
  const sale = pushedSale((sales += 1), [soldItem(product, boxes, '10.00')], `${boxes}0.00`, {
    venda_data_hora: `2026-${day}T09:00:00`,
    cliente_id: 1,
    ...more,
  });
  await tills[store].send('sales', sale);
}

const giveBack = (venda_nota_id) =>
  tills[1].send('returns', {
    numero: venda_nota_id,
    venda_nota_id,
    data_hora: '2026-03-09T10:00:00',
    item: [{ cod_barras: barcode(1), quantidade: '1', valor: '10.00' }],
  });

const rows = async (input = {}, caller = api) => (await caller(refillsContract.list, input)).lista;
const dates = async (...asked) => (await rows(...asked)).map(({ acaba_em }) => acaba_em);
const change = async (fields) =>
  api(clientsContract.update, { ...(await api(clientsContract.read, { id: 1 })).lista[0], ...fields });

describe('the day on which a medicine runs out', () => {
  test.each([
    ['01-08', [], []],
    ['01-09', [], ['2026-02-08']],
    ['02-07', [], ['2026-03-09']],
    ['02-08', ['2026-03-10'], []],
    ['02-15', ['2026-03-17'], []],
    ['02-16', [], []],
  ])('a box bought on %s is running out on %j, and ran out on %j', async (day, soon, already) => {
    await buy(day);
    expect([await dates(), await dates({ prazo: 'acabou' })]).toEqual([soon, already]);
  });

  test('two boxes last 60 days, and one once the other is returned', async () => {
    await buy('01-12', { boxes: 2 });
    expect(await dates()).toEqual(['2026-03-13']);
    await giveBack(1);
    expect([await dates(), await dates({ prazo: 'acabou' })]).toEqual([[], ['2026-02-11']]);
  });

  test('an early purchase at another store moves the date, and the client to that store', async () => {
    await buy('01-12');
    await buy('02-01', { store: 2 });
    expect(await rows()).toMatchObject([{ acaba_em: '2026-03-13', compra_em: '2026-02-01', filial_id: 2 }]);
    const { api: manager } = await network.userWith('Gerente', [1]);
    expect([await dates({}, manager), await dates({ prazo: 'acabou' }, manager)]).toEqual([[], []]);
    expect((await network.refusalOf(() => rows({ filial_id: 2 }, manager))).status).toBe(403);
  });

  test('a purchase that was cancelled or returned does not count', async () => {
    for (const day of ['02-10', '03-05', '03-06']) await buy(day);
    expect(await dates()).toEqual([]);
    await tills[1].send('cancellations', { venda_nota_id: 2 });
    await giveBack(3);
    expect(await rows()).toMatchObject([{ acaba_em: '2026-03-12', compra_em: '2026-02-10' }]);
  });

  test.each([2, 3])('related product %i goes on with the same treatment, which is listed once', async (product) => {
    await network.run(({ tx }) => relateProducts(tx, [[1, product]]));
    await buy('01-12');
    await buy('02-01', { product });
    expect(await rows()).toMatchObject([{ acaba_em: '2026-03-13', produto_id: product }]);
    expect(await dates({ prazo: 'acabou' })).toEqual([]);
  });

  test('only a continuous-use product with a duration has one, and those with none are counted', async () => {
    for (const product of [3, 4]) await buy('02-10', { product });
    expect(await api(refillsContract.list, {})).toEqual({ lista: [], total: 0, por_avisar: 0, sem_duracao: 1 });
  });

  test('a client who asked for more notice is listed earlier', async () => {
    await buy('02-20');
    await change({ dias_aviso: 11 });
    expect(await dates()).toEqual([]);
    await change({ dias_aviso: 12 });
    expect(await dates()).toEqual(['2026-03-22']);
  });

  test('counts what someone bought under their CPF before they were a client', async () => {
    await buy('02-10', { cliente_id: null, cpf_cupom: CPF });
    expect(await dates()).toEqual([]);
    await change({ cli_cpf: CPF });
    expect(await dates()).toEqual(['2026-03-12']);
    expect((await api(clientsContract.purchases, { cliente_id: 1 })).compras).toBe(1);
  });
});

test.each([
  ['did not agree', () => change({ avisos_sms: false })],
  ['is inactive', () => change({ cli_inativo: true })],
  ['was anonymised', () => api(privacyContract.anonymise, { cliente_id: 1 })],
])('a client who %s is not listed', async (_case, act) => {
  await buy('02-10');
  expect(await dates()).toHaveLength(1);
  await act();
  expect(await dates()).toEqual([]);
});

test('the WhatsApp message greets the client by first name, and names no medicine', async () => {
  await buy('02-10');
  const [{ contato, link }] = await rows();
  const { origin, pathname, searchParams } = new URL(link);
  expect([contato, origin + pathname]).toEqual(['(19) 90000-0001', 'https://wa.me/5519900000001']);
  expect(searchParams.get('text')).toMatch(/^Olá, Amora! Aqui é da Rede Modelo\./);
  expect(searchParams.get('text')).not.toMatch(/produto|medicamento|remédio|contínuo/i);
});

test.each([
  [{ cli_celular: '900000001', ddd_celular: '19' }, '(19) 90000-0001', 'https://wa.me/5519900000001'],
  [{ cli_celular: null, cli_telefone: '19900000002' }, '(19) 90000-0002', 'https://wa.me/5519900000002'],
  [{ cli_celular: '900000001' }, '90000-0001', undefined],
  [{ cli_celular: '1932345678', cli_email: 'a@example.com' }, '(19) 3234-5678', undefined],
  [{ cli_celular: null }, null, undefined],
  [{ avisos_sms: false, avisos_email: true, cli_email: 'a@example.com' }, 'a@example.com', 'mailto:a@example.com'],
  [{ avisos_sms: false, avisos_email: true }, null, undefined],
])('a client with %j is reached at %s, by %s', (fields, shown, address) => {
  const { contato, link } = contactOf({ ...AMORA, ...fields }, 'Rede');
  expect([contato, link?.split('?')[0]]).toEqual([shown, address]);
});

test('one call covers all that is running out, can be taken back, and does not cover the next box', async () => {
  await buy('02-10');
  await buy('02-12', { product: 2 });
  const calls = async () => (await rows()).map(({ avisado_em }) => avisado_em);
  expect(await api(refillsContract.list, {})).toMatchObject({ total: 2, por_avisar: 1 });
  for (let twice = 0; twice < 2; twice += 1) await api(refillsContract.mark, AT_HEAD_OFFICE);
  expect(await api(refillsContract.list, {})).toMatchObject({
    por_avisar: 0,
    lista: [{ avisado_em: '2026-03-10', avisado_por: 'Dona' }, { avisado_em: '2026-03-10' }],
  });
  await api(refillsContract.unmark, { ...AT_HEAD_OFFICE, dia: '2026-03-10' });
  expect(await calls()).toEqual([null, null]);

  await api(refillsContract.mark, AT_HEAD_OFFICE);
  await buy('03-10');
  network.clock.pass(28 * 24 * 60);
  ({ api } = await network.userWith('Gerente'));
  expect(await rows()).toMatchObject([{ acaba_em: '2026-04-11', avisado_em: null }]);
  expect(await rows({ prazo: 'acabou' })).toMatchObject([{ produto_id: 2, avisado_em: '2026-03-10' }]);

  await api(privacyContract.anonymise, { cliente_id: 1 });
  expect(
    await network.rows(
      "select dia from avisos_recompra union all select null from auditoria where descricao ilike '%amora%'",
    ),
  ).toEqual([]);
});

test("a client's purchases are those of the user's stores, newest first, less what was cancelled or returned", async () => {
  await buy('01-12', { boxes: 3 });
  await buy('02-01', { store: 2, product: 3 });
  await buy('02-02', { cancelado: 'S' });
  await buy('02-03', { cliente_id: null });
  await giveBack(1);
  expect(await api(clientsContract.purchases, { cliente_id: 1 })).toMatchObject({
    compras: 2,
    valor: '30.00',
    lista: [
      { dia: '2026-02-01', produto: 'Produto 3', devolvido: null, valor: '10.00' },
      { dia: '2026-01-12', quantidade: '3.0000', devolvido: '1.0000', valor: '20.00' },
    ],
  });
  const manager = await network.userWith('Gerente', [2]);
  expect(await manager.api(clientsContract.purchases, { cliente_id: 1 })).toMatchObject({ total: 1, valor: '10.00' });
});

test.each(['DadosClientes', 'Vendas'])('without %s there is no list, no mark and no purchase', async (lacking) => {
  const granted = [
    'AvisosRecompra',
    'AvisosRecompra.marcar',
    'Clientes',
    'Clientes.compras',
    'DadosClientes',
    'Vendas',
  ];
  const user = await network.userWith(granted.filter((name) => name !== lacking));
  for (const endpoint of [refillsContract.list, refillsContract.mark, clientsContract.purchases])
    expect((await network.refusalOf(() => user.api(endpoint, AT_HEAD_OFFICE))).status).toBe(403);
});
