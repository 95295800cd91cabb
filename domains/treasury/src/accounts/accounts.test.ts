import { auditContract } from '@webgestor/access/contract';
import { formatMoney } from '@webgestor/core';
import { billsContract } from '@webgestor/payables/contract';
import { beforeEach, expect, test } from 'vitest';
import { march, startTreasury } from '@webgestor/testing';
import { moneyAccounts, moneyAccountsContract } from './accounts.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
});

const safe = async () =>
  (await clerk.api(moneyAccountsContract.balances, {})).lista.find(({ tipo_conta }) => tipo_conta === 'cofre');
const post = (entry) => clerk.api(moneyAccountsContract.post, { dia: march(9), ...entry });

/** It opens with 100,00, sells 500,00 in cash, takes in 20,00 and hands over 300,00. Of the 320,00 left, 5,00 is missing. */
async function workRegister() {
  await clerk.sell(3, '01', '500.00', { caixa_id: 7 });
  const times = { abertura: `${march(3)}T08:00:00`, fechamento: `${march(3)}T18:00:00` };
  const cash = {
    valor_abertura: '100.00',
    suprimento: '20.00',
    sangria: '300.00',
    contados: [{ forma: '01', valor: '315.00' }],
  };
  await clerk.tills[0].send('registers', { caixa_id: 7, ...times, ...cash });
}

test('a sangria goes from the drawer to the safe, and a deposit from there to the bank', async () => {
  const [bank, own] = [await clerk.openAccount(), await clerk.openSafe()];
  await workRegister();
  expect(await safe()).toMatchObject({ saldo: '280.00', gavetas: '215.00' });
  const deposit = { conta_saida_id: own, conta_entrada_id: bank };
  expect((await clerk.refusalOf(() => post({ ...deposit, valor: '2500.00' }))).message).toContain(
    `passa do que há em Cofre: ${formatMoney('280')}`,
  );
  await post({ ...deposit, valor: '250.00' });
  await clerk.loadOfx([[10, '250.00', 'DEPOSITO']]);
  expect([await clerk.balances(), await clerk.states()]).toEqual([
    { Banco: '1250.00', Cofre: '30.00' },
    ['automatica'],
  ]);
  const { lista, totais } = await clerk.api(moneyAccountsContract.statement, { conta_financeira_id: own });
  expect(lista.map(({ descricao, valor, saldo }) => [descricao, valor, saldo])).toEqual([
    ['Transferência para Banco', '-250.00', '30.00'],
    ['Suprimento do caixa 7', '-20.00', '280.00'],
    ['Sangria do caixa 7', '300.00', '300.00'],
  ]);
  expect(totais).toEqual({ anterior: '0.00', entradas: '300.00', saidas: '-270.00', saldo: '30.00' });
  expect((await clerk.refusalOf(() => clerk.api(moneyAccountsContract.reverse, { lancamento_id: 1 }))).code).toBe(
    'reconciled',
  );
  await clerk.books();
});

test("a safe that collects takes what closed registers hold beyond their float, and not today's", async () => {
  await clerk.openSafe({ recolhe_caixas: true });
  await workRegister();
  await clerk.sell(9, '01', '40.00');
  await clerk.sell(10, '01', '7.00');
  await clerk.sell('2026-02-28', '01', '999.00');
  expect(await safe()).toMatchObject({ saldo: '535.00', gavetas: '7.00' });
});

test('a bill leaves its account when it is paid, and comes back when that is cancelled or moved', async () => {
  const [bank, own] = [await clerk.openAccount(), await clerk.openSafe({ saldo_inicial: '200.00' })];
  const id = await clerk.bill(2, '80.00', {
    contpag_datapag: march(2),
    contpag_valorpago: '82.00',
    conta_financeira_id: bank,
  });
  expect(await clerk.balances()).toEqual({ Banco: '918.00', Cofre: '200.00' });
  await clerk.api(billsContract.update, { ...(await clerk.readBill(id)), conta_financeira_id: own });
  expect(await clerk.balances()).toEqual({ Banco: '1000.00', Cofre: '118.00' });
  expect(
    (await clerk.refusalOf(() => clerk.api(moneyAccounts.remove, { conta_financeira_id: own }))).message,
  ).toContain('contas a pagar (1)');
  await clerk.api(billsContract.cancelPayment, { conta_id: id });
  expect(await clerk.balances()).toEqual({ Banco: '1000.00', Cofre: '200.00' });
  expect((await clerk.refusalOf(() => clerk.bill(2, '5.00', { conta_financeira_id: bank }))).field).toBe(
    'conta_financeira_id',
  );
});

test.each([
  ['the same account twice', { conta_saida_id: 1, conta_entrada_id: 1 }, 'duas contas diferentes'],
  ['no account', {}, 'Informe a conta'],
  ['no description', { conta_saida_id: 1 }, 'de que se trata'],
  ['a day to come', { conta_saida_id: 1, descricao: 'x', dia: march(11) }, 'posterior a hoje'],
  ['a day before the opening', { conta_saida_id: 1, descricao: 'x', dia: '2026-02-27' }, 'não muda o saldo'],
])('an entry with %s is not stored', async (_name, entry, message) => {
  await clerk.openAccount();
  expect((await clerk.refusalOf(() => post({ valor: '1.00', ...entry }))).message).toContain(message);
});

test("a store has one safe, and its people may deposit into the network's account but not see its trail", async () => {
  const [bank, own] = [await clerk.openAccount(), await clerk.openSafe({ saldo_inicial: '50.00' })];
  expect((await clerk.refusalOf(() => clerk.openSafe({ conta_financeira: 'Outro' }))).message).toContain(
    'já tem um cofre',
  );
  const { api } = await clerk.userWith('Gerente', [1]);
  await api(moneyAccountsContract.post, { conta_saida_id: own, conta_entrada_id: bank, dia: march(9), valor: '50.00' });
  const withdrawal = { conta_saida_id: bank, conta_entrada_id: own, dia: march(9), valor: '1.00' };
  expect((await clerk.refusalOf(() => api(moneyAccountsContract.post, withdrawal))).status).toBe(404);
  const { lista } = await api(auditContract.list, { entidade: 'contas_financeiras' });
  expect(lista.map(({ descricao }) => descricao)).toEqual(['Cofre']);
  await api(moneyAccountsContract.reverse, { lancamento_id: 1 });
  expect(await clerk.balances()).toEqual({ Banco: '1000.00', Cofre: '50.00' });
});
