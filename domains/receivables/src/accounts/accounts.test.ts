import { clientsContract } from '@webgestor/customers/contract';
import { openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { debtsSheet } from '../debts/debts-sheet.contract.ts';
import { paymentsContract } from '../payments/payments.contract.ts';
import { accountsContract } from './accounts.contract.ts';
import { clientsFeed, storeAccountsContract } from './store-accounts.contract.ts';

const cliente_id = 1;

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  await api(clientsContract.create, {
    cliente: 'Amora Exemplo',
    cli_cartao: '1001',
    cli_limite: '300',
    cli_dia_pagamento: 20,
    cli_senha: '1234',
  });
});

const debts = async () =>
  (await api(accountsContract.read, { cliente_id })).debitos.map(({ vencimento, saldo }) => `${vencimento} ${saldo}`);
const onCredit = (number, items, valor, more) =>
  pushedSale(number, items, valor, { cliente_id, fpagtos: [{ forma: '05', valor }], ...more });
const typed = (valor, more) =>
  api(accountsContract.addPurchase, {
    cliente_id,
    filial_id: 1,
    data_compra: '2026-03-01',
    descricao: 'Compra',
    valor,
    ...more,
  });

test('credit sales in two stores share one limit, and a part payment settles what falls due first', async () => {
  const [head, branch] = [await openTill(network, 1), await openTill(network, 2)];
  await head.send('sales', onCredit(1, [soldItem(1, 1, '100.00')], '100.00', { parcelas: 3 }));
  await branch.send('sales', onCredit(1, [soldItem(1, 1, '12.00'), soldItem(2, 1, '8.00')], '20.00'));
  expect(await debts()).toEqual([
    '2026-03-20 33.34',
    '2026-03-20 12.00',
    '2026-03-20 8.00',
    '2026-04-20 33.33',
    '2026-05-20 33.33',
  ]);
  expect(await branch.api(storeAccountsContract.credit, { cli_cartao: '1001' })).toMatchObject({
    em_aberto: '120.00',
    limite_disponivel: '180.00',
  });
  const { cursor } = await branch.api(clientsFeed, {});

  const { recebimento_id } = await api(paymentsContract.receive, {
    cliente_id,
    filial_id: 1,
    forma: '01',
    valor: '40.00',
  });
  expect(await debts()).toEqual(['2026-03-20 5.34', '2026-03-20 8.00', '2026-04-20 33.33', '2026-05-20 33.33']);
  expect(await network.rows('select outras_lojas from recebimentos')).toEqual([{ outras_lojas: '6.66' }]);
  expect((await branch.api(clientsFeed, { cursor })).lista).toMatchObject([
    { limite_disponivel: '220.00', tem_senha: true },
  ]);
  expect((await api(accountsContract.statement, { cliente_id })).lista[0]).toMatchObject({
    descricao: 'Pagamento · Dinheiro',
    saldo: '80.00',
  });
  expect(
    (
      await network.refusalOf(() =>
        api(paymentsContract.receive, { cliente_id, filial_id: 1, forma: '01', valor: '80.01' }),
      )
    ).field,
  ).toBe('valor');

  await api(paymentsContract.undo, { recebimento_id });
  expect((await network.refusalOf(() => api(paymentsContract.undo, { recebimento_id }))).status).toBe(409);
  expect(await network.books()).toMatchObject({ receivablesAmount: '120.00' });
  await network.rows('update debitos set saldo = saldo - 1');
  await expect(network.books()).rejects.toThrow();
});

test('a typed purchase warns over the limit, is refused to a blocked client, and can be cancelled', async () => {
  expect((await network.refusalOf(() => typed('300.01'))).warnings).toMatchObject([{ code: 'over-limit' }]);
  await typed('300.01', { avisos_aceitos: ['over-limit'], vencimento: '2026-03-05' });
  expect(await api(accountsContract.list, { situacao: 'vencido' })).toMatchObject({
    total: 1,
    totais: { vencido: '300.01' },
    lista: [{ limite_disponivel: '0.00' }],
  });
  await api(accountsContract.cancelDebt, { debito_id: 1 });
  expect(await debts()).toEqual([]);

  await api(clientsContract.activate, { 0: { cliente_id, ativo: false } });
  expect((await network.refusalOf(() => typed('1.00'))).message).toBe(
    'Cliente bloqueado: a compra não pode ser lançada.',
  );
  await network.books();
});

test("a store checks a client's password without seeing it", async () => {
  const till = await network.till();
  const check = async (senha, tipo) =>
    (await till.api(storeAccountsContract.password, { cliente_id, senha, tipo })).confere;
  expect([await check('1234'), await check('4321'), await check('1234', 'senha_clientapp')]).toEqual([
    true,
    false,
    false,
  ]);
});

test("five wrong guesses lock a client's passwords in every store, for a quarter of an hour or until a new one", async () => {
  const other = await api(clientsContract.create, { cliente: 'Bento Exemplo', cli_senha: '1234' });
  const tills = [await network.till(1), await network.till(2)];
  const check = (senha, store = 0, client = cliente_id) =>
    tills[store].api(storeAccountsContract.password, { cliente_id: client, senha }).then(
      ({ confere }) => confere,
      ({ status }) => status,
    );
  const guessAtOnce = async () =>
    (await Promise.all(Array.from({ length: 8 }, (_, index) => check(String(index), index % 2)))).sort();
  const locked = [429, 429, 429, false, false, false, false, false];

  for (let sale = 0; sale < 6; sale += 1) expect(await check('1234')).toBe(true);
  network.clock.pass(10);
  expect(await guessAtOnce()).toEqual(locked);
  network.clock.pass(14);
  expect([await check('1234'), await check('1234', 1, other.cliente_id)]).toEqual([429, true]);
  network.clock.pass(2);
  expect(await check('1234')).toBe(true);

  expect(await guessAtOnce()).toEqual(locked);
  await api(clientsContract.update, { cliente_id, cliente: 'Amora Exemplo', cli_senha: '5678' });
  expect(await check('5678')).toBe(true);
});

test('a debt that was paid stays out', async () => {
  const rows = ['Cartão;Valor;Vencimento;Situação', '1001;5,00;10.02.2026;Quitado', '1001;7,00;10/02/26;Vencido'];
  await api(debtsSheet.load, { filial_id: 1, arquivo: Buffer.from(rows.join('\n')) });
  expect(await network.books()).toMatchObject({ receivablesAmount: '7.00' });
});

test('open debts come in by sheet once, twins included', async () => {
  const rows = [
    'Cartão;Valor;Vencimento',
    '1001;45,90;10/02/2026',
    '1001;45,90;10/02/2026',
    '2;1,00;10/02/2026',
    '1001;0;10/02/2026',
  ];
  const load = async () => (await api(debtsSheet.load, { filial_id: 1, arquivo: Buffer.from(rows.join('\n')) })).totais;
  expect(await load()).toMatchObject({ criado: 2, recusado: 2 });
  expect(await load()).toMatchObject({ criado: 0, igual: 2 });
  expect(await network.books()).toMatchObject({ receivablesAmount: '91.80' });
});

test('a purchase with a wrong year, and a discount typed in place of the payment, are named', async () => {
  const warned = async (attempt) => (await network.refusalOf(attempt)).warnings.map(({ code }) => code);
  expect(await warned(() => typed('100', { data_compra: '2016-03-01' }))).toEqual(['unlikely-day']);
  expect(await warned(() => typed('100', { vencimento: '2027-04-01' }))).toEqual(['unlikely-due-day']);
  await typed('100');
  const payment = { cliente_id, filial_id: 1, forma: '01', valor: '5', desconto: '95' };
  expect(await warned(() => api(paymentsContract.receive, payment))).toEqual(['unlikely-discount']);
  await api(paymentsContract.receive, { ...payment, avisos_aceitos: ['unlikely-discount'] });
  expect(await debts()).toEqual([]);
});
