import { searchEverything } from '@webgestor/contract';
import { billsContract } from '@webgestor/payables/contract';
import { closingsContract, paymentsContract } from '@webgestor/receivables/contract';
import { beforeEach, expect, test } from 'vitest';
import { invoice, item, march, startTreasury } from '@webgestor/testing';
import { moneyAccountsContract } from '../accounts/accounts.contract.ts';
import { reconciliationContract } from './reconciliation.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
  await clerk.openAccount();
});

const bills = (...ids) => ids.map((origem_id) => ({ origem: 'conta_pagar', origem_id }));
const match = (linha_id, itens, avisos_aceitos) =>
  clerk.api(reconciliationContract.match, { linha_id, itens, avisos_aceitos });
const undo = (linha_id) => clerk.api(reconciliationContract.undo, { linha_id });
const classify = (linha_id, more) => clerk.api(reconciliationContract.classify, { linha_id, ...more });
const suggestions = async (linha_id, busca) =>
  (await clerk.api(reconciliationContract.suggestions, { linha_id, busca })).lista;
const EXPENSE = { destino: 'despesa', filial_id: 1, favorecido: 'Banco Azul', plano_contas_id: 6 };

test('a debit pays the one open bill of its amount due within five days, and with two or none a person chooses', async () => {
  for (const [day, amount] of [
    [2, '100.00'],
    [9, '200.00'],
    [3, '300.00'],
    [4, '300.00'],
  ])
    await clerk.bill(day, amount);
  await clerk.loadOfx([
    [7, '-100.00'],
    [3, '-200.00'],
    [4, '-300.00'],
  ]);
  expect((await clerk.bankRows()).map(({ valor, situacao }) => `${valor} ${situacao}`)).toEqual([
    '-200.00 pendente',
    '-300.00 pendente',
    '-100.00 automatica',
  ]);
  expect(await clerk.readBill(1)).toMatchObject({
    contpag_datapag: march(7),
    contpag_valorpago: '100.00',
    conta_financeira_id: 1,
  });
  expect((await suggestions(2)).slice(0, 2)).toMatchObject([
    { origem_id: 4, sugerido: true },
    { origem_id: 3, sugerido: false },
  ]);
  expect(await clerk.balances()).toEqual({ Banco: '900.00' });
  await clerk.books();
});

test('a bill that was marked as paid is not paid twice, and undoing leaves it paid', async () => {
  await clerk.bill(2, '100.00', { contpag_datapag: march(2) });
  await clerk.bill(2, '50.00', { contpag_datapag: march(2), conta_financeira_id: 1 });
  expect(await clerk.balances()).toEqual({ Banco: '950.00' });
  await clerk.loadOfx([
    [3, '-100.00'],
    [3, '-50.00'],
  ]);
  expect([await clerk.states(), await clerk.balances()]).toEqual([['automatica', 'automatica'], { Banco: '850.00' }]);
  const cancel = () => clerk.api(billsContract.cancelPayment, { conta_id: 1 });
  expect((await clerk.refusalOf(cancel)).message).toContain('conciliado com o extrato de Banco, em 03/03/2026');
  await undo(1);
  await undo(2);
  expect(await clerk.readBill(1)).toMatchObject({ contpag_datapag: march(2), conta_financeira_id: null });
  expect(await clerk.balances()).toEqual({ Banco: '950.00' });
  // What a person undid stays undone.
  await clerk.api(reconciliationContract.retry, { conta_financeira_id: 1 });
  expect(await clerk.states()).toEqual(['pendente', 'pendente']);
  await clerk.books();
});

test("a bill that history took as paid becomes the bank's word, and history's again when that is undone", async () => {
  await clerk.load([invoice(1, [item(1, 10, '8.00')])], { lancar: true });
  await clerk.loadOfx([[4, '-80.00']]);
  const assumed = () => clerk.rows('select contpag_datapag as dia, paga_no_historico as presumida from contas_pagar');
  expect(await assumed()).toEqual([{ dia: march(4), presumida: false }]);
  await undo(1);
  expect(await assumed()).toEqual([{ dia: march(2), presumida: true }]);
});

test('one row settles several bills, and R$ 6,00 over 100,00 and 200,00 is 2,00 and 4,00 of interest', async () => {
  for (const amount of ['100.00', '200.00']) await clerk.bill(2, amount);
  await clerk.loadOfx([
    [3, '-300.00'],
    [4, '-306.00'],
  ]);
  expect((await suggestions(1)).filter(({ sugerido }) => sugerido)).toHaveLength(2);
  expect((await clerk.refusalOf(() => match(2, bills(1, 2)))).message).toContain('6,00, fica como juros');
  await match(2, bills(1, 2), ['difference']);
  expect([(await clerk.readBill(1)).contpag_valorpago, (await clerk.readBill(2)).contpag_valorpago]).toEqual([
    '102.00',
    '204.00',
  ]);
  expect((await clerk.refusalOf(() => match(1, bills(1, 2)))).code).toBe('stale-item');
  await clerk.books();
  await undo(2);
  expect(await clerk.readBill(2)).toMatchObject({ situacao: 'Aberto', conta_financeira_id: null });
  await clerk.books();
});

test('the early price of a bill matches it', async () => {
  await clerk.bill(5, '100.00', { contpag_valor_antecipado: '97.00' });
  await clerk.loadOfx([[4, '-97.00']]);
  expect(await clerk.readBill(1)).toMatchObject({ contpag_valorpago: '97.00' });
});

test('two people matching one row match it once', async () => {
  for (const day of [2, 3]) await clerk.bill(day, '100.00');
  await clerk.loadOfx([[3, '-100.00']]);
  const { api } = await clerk.userWith('Financeiro');
  const outcomes = await Promise.allSettled([
    match(1, bills(1)),
    api(reconciliationContract.match, { linha_id: 1, itens: bills(2) }),
  ]);
  expect(outcomes.map(({ reason }) => reason?.code ?? 'matched').sort()).toEqual(['already-matched', 'matched']);
  expect(await clerk.balances()).toEqual({ Banco: '900.00' });
});

test('a rule turns this row and later ones into expenses, but not one that may be a bill', async () => {
  for (const day of [8, 9]) await clerk.bill(day, '45.00');
  await clerk.loadOfx([
    [2, '-9.90', 'TARIFA PIX 02/03'],
    [3, '-3.10', 'Tarifa Pix 03/03'],
    [9, '-45.00', 'TARIFA PIX'],
    [4, '1.00', 'TARIFA PIX ESTORNO'],
  ]);
  expect((await clerk.refusalOf(() => classify(1, { ...EXPENSE, regra: 'ALUGUEL' }))).field).toBe('regra');
  expect((await classify(1, { ...EXPENSE, regra: 'tarifa pix' })).msg).toBe(
    'Regra guardada. Mais 1 lançamento conciliado.',
  );
  await clerk.loadOfx([[10, '-7.00', 'TARIFA PIX 10/03']]);
  expect(await clerk.states()).toEqual(['manual', 'automatica', 'pendente', 'pendente', 'automatica']);
  expect(
    await clerk.readBill(
      (await clerk.rows("select contas_pagar_id as id from contas_pagar where contpag_num_doc = 'Extrato 1'"))[0].id,
    ),
  ).toMatchObject({
    favorecido: 'Banco Azul',
    contpag_valorpago: '9.90',
    mes_refer: 3,
    despesa_operacional: true,
  });
  expect(await clerk.books()).toMatchObject({ payablesAmount: '110.00' });
  await undo(1);
  expect(await clerk.books()).toMatchObject({ payablesAmount: '100.10' });
});

test("each Pix, each brand and a day's sum of all stores settle their deposits, even when the sales come last", async () => {
  await clerk.loadOfx([
    [9, '10.00', 'PIX', 'a'],
    [9, '10.00', 'PIX', 'b'],
    [9, '10.00', 'PIX', 'c'],
    [3, '49.00'],
    [3, '19.60'],
    [4, '98.00'],
  ]);
  for (const day of [7, 9]) await clerk.sell(day, '17', '10.00');
  await clerk.sell(9, '17', '4.00');
  await clerk.sell(2, '04', '50.00', { card: { bandeira: '01' } });
  await clerk.sell(2, '04', '20.00', { card: { bandeira: '02' } });
  await clerk.sell(3, '04', '60.00');
  await clerk.sell(3, '04', '40.00', { store: 2 });
  expect((await clerk.bankRows('pendentes')).map(({ valor }) => valor)).toEqual(['49.00', '19.60', '98.00', '10.00']);
  await clerk.setFee('debito', '2', 1);
  expect((await clerk.bankRows('pendentes')).map(({ valor }) => valor)).toEqual(['10.00']);
  expect(await clerk.deposits({ situacao: 'atrasado' })).toEqual(['03-09 pix 14.00 atrasado']);
  expect(await clerk.balances()).toEqual({ Banco: '1186.60' });
  await clerk.books();
});

test('the row of a Pix whose sale is cancelled afterwards becomes pending, and the others stay matched', async () => {
  const first = await clerk.sell(2, '17', '10.00');
  await clerk.sell(2, '17', '25.00');
  await clerk.loadOfx([
    [2, '10.00'],
    [2, '25.00'],
  ]);
  await clerk.tills[0].send('cancellations', { venda_nota_id: first });
  expect(await clerk.states()).toEqual(['pendente', 'automatica']);
  await clerk.books();
});

test('a short deposit leaves its rest late', async () => {
  await clerk.sell(2, '04', '100.00');
  await clerk.loadOfx([[3, '95.00']]);
  const [deposit] = await suggestions(1);
  expect((await clerk.refusalOf(() => match(1, [deposit]))).message).toContain('5,00, continua a receber');
  await match(1, [deposit], ['difference']);
  expect(await clerk.rows('select baixado from depositos_cartao')).toEqual([{ baixado: '95.00' }]);
  expect(await clerk.deposits()).toEqual(['03-03 debito 100.00 atrasado']);
});

test("a credit receives an agreement's closing, and a client's transfer is found in its account", async () => {
  await clerk.rows(`
    insert into convenios (convenio) values ('Metalúrgica');
    insert into clientes (cliente, cli_data_cadastro, convenio_id) values ('Ana', '2026-01-01', 1), ('Bia', '2026-01-01', null)`);
  await clerk.sell(2, '05', '120.00', { cliente_id: 1 });
  await clerk.sell(2, '05', '40.00', { cliente_id: 2 });
  await clerk.api(closingsContract.close, { convenio_id: 1, fechamento: march(3), vencimento: march(6) });
  const payment = { cliente_id: 2, filial_id: 1, valor: '40.00', conta_financeira_id: 1 };
  expect((await clerk.refusalOf(() => clerk.api(paymentsContract.receive, { ...payment, forma: '01' }))).code).toBe(
    'not-direct',
  );
  const { recebimento_id } = await clerk.api(paymentsContract.receive, { ...payment, forma: '17' });
  await clerk.loadOfx([
    [6, '120.00'],
    [10, '40.00'],
  ]);
  expect([await clerk.states(), await clerk.balances(), await clerk.deposits()]).toEqual([
    ['automatica', 'automatica'],
    { Banco: '1160.00' },
    [],
  ]);
  for (const attempt of [
    () => clerk.api(closingsContract.undoReceipt, { fechamento: 1 }),
    () => clerk.api(paymentsContract.undo, { recebimento_id }),
  ])
    expect((await clerk.refusalOf(attempt)).code).toBe('reconciled');
  await clerk.books();
  await undo(1);
  expect(await clerk.rows('select data_pagamento from fechamentos_convenio')).toEqual([{ data_pagamento: null }]);
  await clerk.books();
});

test('a transfer between two banks is one entry on both statements, until both rows are undone', async () => {
  await clerk.openAccount({ conta_financeira: 'Poupança', numero_conta: '99', saldo_inicial: '0' });
  await clerk.loadOfx([[2, '-300.00', 'APLICACAO']]);
  await classify(1, { destino: 'transferencia', outra_conta_id: 2 });
  await clerk.loadOfx([[3, '300.00']], { number: '99' });
  expect(await clerk.states('todas', 2)).toEqual(['automatica']);
  await undo(1);
  expect(await clerk.balances()).toEqual({ Banco: '700.00', Poupança: '300.00' });
  await clerk.books();
  await undo(2);
  expect(await clerk.balances()).toEqual({ Banco: '1000.00', Poupança: '0.00' });
});

test("the difference from the bank's balance is explained to the cent", async () => {
  await clerk.bill(2, '100.00');
  await clerk.api(moneyAccountsContract.post, {
    conta_saida_id: 1,
    dia: march(4),
    valor: '70.00',
    descricao: 'Cheque',
  });
  await clerk.api(moneyAccountsContract.post, {
    conta_saida_id: 1,
    dia: march(10),
    valor: '1.00',
    descricao: 'Depois',
  });
  // The rows lead to 925,00, so 5,00 of the bank's 930,00 has no explanation.
  await clerk.loadOfx(
    [
      [2, '-100.00'],
      [5, '25.00', 'TED SEM NOME'],
    ],
    { to: march(9), balance: '930.00' },
  );
  expect((await clerk.api(reconciliationContract.summary, { conta_financeira_id: 1 })).saldos).toEqual({
    dia: march(9),
    nosso: '830.00',
    pendentes: { quantidade: 1, valor: '25.00' },
    sem_extrato: { quantidade: 1, valor: '-70.00' },
    inexplicado: '5.00',
    banco: '930.00',
  });
  expect((await clerk.api(searchEverything, { texto: 'sem nome' })).lista).toMatchObject([
    { path: 'conciliacao-bancaria?conta=1&busca=%232' },
  ]);
});

test("the network's account is closed to a user of one store, who may still pay from it", async () => {
  await clerk.loadOfx([[2, '-5.00']]);
  const { api } = await clerk.userWith('Financeiro', [1]);
  expect((await api(moneyAccountsContract.balances, {})).lista).toEqual([]);
  for (const attempt of [
    () => api(reconciliationContract.rows, { conta_financeira_id: 1 }),
    () => api(reconciliationContract.classify, { linha_id: 1, destino: 'avulso' }),
  ])
    expect((await clerk.refusalOf(attempt)).status).toBe(404);
  await api(billsContract.pay, { contas: [{ contas_pagar_id: await clerk.bill(2, '10.00') }], conta_financeira_id: 1 });
  expect(await clerk.balances()).toEqual({ Banco: '990.00' });
});
