import { adjustmentsContract } from '@webgestor/inventory/contract';
import { billsContract } from '@webgestor/payables/contract';
import { beforeEach, expect, test } from 'vitest';
import { cancellation, HEAD_OFFICE, invoice, item, march, startTreasury, SUPPLIER } from '@webgestor/testing';
import { creditsContract } from './credits.contract.ts';

const PAIR = { filial_id: 1, fornecedor_id: 1 };

let clerk;

// R$ 5.000,00 of goods, in bills of 1.500,00 and 3.500,00.
beforeEach(async () => {
  clerk = await startTreasury();
  const instalments = [
    { dueDate: march(20), amount: '1500.00' },
    { dueDate: '2026-04-20', amount: '3500.00' },
  ];
  await clerk.load([invoice(1, [item(1, 100, '20.00'), item(2, 100, '30.00')], { instalments })], { lancar: true });
});

const GOODS = [
  { produto_id: 1, quantidade: '30' },
  { produto_id: 2, quantidade: '50' },
];
const giveBack = (more) => clerk.api(adjustmentsContract.giveBack, { ...PAIR, item: GOODS, ...more });
const statement = () => clerk.api(creditsContract.statement, PAIR);
const lines = async () =>
  (await statement()).lista.map(({ tipo, valor, saldo }) => `${tipo} ${valor} ${saldo}`).reverse();
const stillToPay = async () =>
  (await clerk.api(billsContract.list, { pagina: 1, status: 'A' })).lista.map(({ contpag_valor }) => contpag_valor);
const abate = (valor, contas = [1, 2]) => clerk.api(creditsContract.abate, { ...PAIR, contas, valor });

test('returning R$ 2.100,00 of goods in one step settles one bill and takes 600,00 off the next', async () => {
  await giveBack();
  expect((await clerk.api(creditsContract.list, {})).lista).toMatchObject([{ saldo: '2100.00', a_pagar: '5000.00' }]);
  expect((await clerk.refusalOf(() => abate('2100.01'))).code).toBe('not-enough-credit');
  await abate('2100.00');
  expect(await stillToPay()).toEqual(['2900.00']);
  expect(await lines()).toEqual(['devolucao 2100.00 2100.00', 'abatimento -1500.00 600.00', 'abatimento -600.00 0.00']);
  expect(await clerk.books()).toMatchObject({ stockValue: '2900.00', payablesAmount: '5000.00' });

  await clerk.api(billsContract.cancelPayment, { conta_id: 2 });
  expect([await stillToPay(), (await statement()).saldo]).toEqual([['3500.00'], '600.00']);
  await clerk.books();
});

test("the return's NF-e takes the place of its credit, with its own total, until it is cancelled", async () => {
  await giveBack({ valor_credito: '2000.00' });
  expect(await lines()).toEqual(['devolucao 2000.00 2000.00']);
  const items = [item(1, 30, '20.00', { cfop: '5202' }), item(2, 50, '31.00', { cfop: '5202' })];
  const note = invoice(9, items, {
    issuer: HEAD_OFFICE,
    recipient: SUPPLIER,
    purpose: '4',
    issuedAt: `${march(10)}T11:00:00-03:00`,
  });
  await clerk.load([note]);
  expect(await lines()).toEqual(['nota_devolucao 2150.00 2150.00']);
  await clerk.load([cancellation(note)]);
  expect(await lines()).toEqual(['devolucao 2000.00 2000.00']);
});

test('one product goes back to who last supplied it, and reversing that takes its credit away', async () => {
  await clerk.api(adjustmentsContract.post, { filial_id: 1, produto_id: 2, quantidade: '3', motivo: 'devolucao' });
  await clerk.api(adjustmentsContract.post, { filial_id: 1, produto_id: 2, quantidade: '1', motivo: 'vencimento' });
  expect(await lines()).toEqual(['devolucao 90.00 90.00']);
  await clerk.api(adjustmentsContract.reverse, { ajuste_id: 1 });
  expect(await lines()).toEqual([]);
});

test('a shortage is refunded into an account, and damage replaced in goods', async () => {
  const conta_financeira_id = await clerk.openAccount();
  const post = (tipo, valor) =>
    clerk.api(creditsContract.post, { ...PAIR, tipo, valor, dia: march(9), conta_financeira_id });
  await post('falta', '80.00');
  await post('avaria', '25.00');
  await post('reembolso', '80.00');
  expect((await clerk.refusalOf(() => post('reposicao', '30.00'))).message).toContain('25,00');
  await post('reposicao', '25.00');
  expect([(await statement()).saldo, await clerk.balances()]).toEqual(['0.00', { Banco: '1080.00' }]);
  expect((await clerk.api(creditsContract.list, {})).total).toBe(0);
});

test("a credit abates no other store's bill, and an abated bill is no payment for the bank", async () => {
  await clerk.openAccount();
  await giveBack();
  expect(
    (
      await clerk.refusalOf(() =>
        clerk.api(creditsContract.abate, { ...PAIR, filial_id: 2, contas: [1], valor: '1.00' }),
      )
    ).code,
  ).toBe('stale-item');
  await abate('1500.00', [1]);
  await clerk.loadOfx([[10, '-1500.00']]);
  expect([await clerk.states(), await clerk.balances()]).toEqual([['pendente'], { Banco: '1000.00' }]);
});
