import { beforeEach, expect, test } from 'vitest';
import { csv, march, startTreasury, statement, xmlFile } from '@webgestor/testing';
import { moneyAccounts } from '../accounts/accounts.contract.ts';
import { reconciliationContract } from '../reconciliation/reconciliation.contract.ts';
import { statementSheet, statementsContract } from './statements.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
});

const amounts = async () => (await clerk.bankRows()).map(({ dia, valor }) => `${Number(dia.slice(8))} ${valor}`);
const loadSheet = (...lines) => clerk.api(statementSheet.load, { arquivo: csv(...lines) });

test("an unknown account is offered with the opening balance that leads to the bank's, and nothing is loaded", async () => {
  const rows = [
    [3, '-40.00'],
    [5, '100.00'],
  ];
  expect(await clerk.loadOfx(rows, { balance: '560.00' })).toMatchObject({
    extratos: [],
    desconhecidas: [{ codigo_banco: '341', numero_conta: '1234-5', data_abertura: march(3), saldo_inicial: '500.00' }],
  });
  // Told that it is an account with another number, it remembers.
  await clerk.openAccount({ numero_conta: '0001 12345' });
  await clerk.api(statementsContract.load, {
    arquivo: statement(rows),
    contas: [{ chave_ofx: '341/12345', conta_financeira_id: 1 }],
  });
  expect((await clerk.loadOfx([[6, '1.00']])).extratos).toMatchObject([{ novas: 1 }]);
});

test('a file sent twice, and one that overlaps it, add no row twice, and equal rows of one day are all kept', async () => {
  await clerk.openAccount();
  const fee = [3, '-2.00', 'TARIFA', 'same id'];
  await clerk.loadOfx([[2, '10.00'], fee, fee]);
  expect((await clerk.loadOfx([[2, '10.00'], fee, fee])).extratos).toMatchObject([{ novas: 0, repetidas: 3 }]);
  expect((await clerk.loadOfx([fee, fee, fee, [4, '7.00']])).extratos).toMatchObject([{ novas: 2, repetidas: 2 }]);
  expect(await amounts()).toEqual(['2 10.00', '3 -2.00', '3 -2.00', '3 -2.00', '4 7.00']);
});

test('a damaged row is named and the rest load, and what is still to come is left out', async () => {
  await clerk.openAccount();
  const { extratos } = await clerk.loadOfx([
    [2, '10.00'],
    [3, '1O,00', 'PIX ANA'],
    [4, '5.00'],
    [20, '-9.00'],
  ]);
  expect(extratos[0].avisos).toEqual([
    'Lançamento 2 (PIX ANA): não foi possível ler o valor “1O,00”.',
    '1 lançamento futuro ficou de fora.',
  ]);
  expect(await amounts()).toEqual(['2 10.00', '4 5.00']);
});

test('what is no OFX is refused with its cause', async () => {
  const send = () => clerk.api(statementsContract.load, { arquivo: Buffer.from('%PDF-1.4') });
  expect((await clerk.refusalOf(send)).message).toContain('não é um OFX');
});

test.each([
  [
    'signed amounts',
    'Data;Histórico;Valor;Saldo',
    '02/03/2026;SALDO ANTERIOR;;1.000,00',
    '03/03/2026;TARIFA;-40,00;960,00',
    '05/03/2026;TED;1.100,00;2.060,00',
  ],
  [
    'two columns, the latest first',
    'Data;Lançamento;Crédito (R$);Débito (R$);Saldo (R$)',
    '05/03/2026;TED;1.100,00;;2.060,00',
    '03/03/2026;TARIFA;;40,00;960,00',
  ],
  [
    'a letter after each amount',
    'Data;Histórico;Valor;Saldo',
    '03/03/2026;TARIFA;40,00 D;960,00 C',
    '05/03/2026;TED;1.100,00 C;2.060,00 C',
  ],
  [
    'a column of letters',
    'Data Mov;Histórico;Valor;Deb/Cred;Saldo',
    '03/03/2026;TARIFA;40,00;D;960,00',
    '05/03/2026;TED;1.100,00;C;2.060,00',
  ],
])('a sheet with %s gives the rows that the OFX then repeats', async (_name, ...lines) => {
  await clerk.openAccount();
  expect((await loadSheet(...lines)).totais).toMatchObject({ criado: 2, recusado: 0 });
  expect((await loadSheet(...lines)).totais.criado).toBe(0);
  await clerk.loadOfx([
    [3, '-40.00', 'TAR PACOTE'],
    [5, '1100.00'],
  ]);
  expect(await amounts()).toEqual(['3 -40.00', '5 1100.00']);
  const { saldos } = await clerk.api(reconciliationContract.summary, { conta_financeira_id: 1 });
  expect(saldos).toMatchObject({ dia: march(5), banco: '2060.00', inexplicado: '0.00' });
});

test('among other files, an OFX is refused until its account may be created', async () => {
  const file = xmlFile('extrato.ofx', statement([[3, '-40.00']], { balance: '60.00' }).toString());
  expect(await clerk.load([file])).toMatchObject([
    { situacao: 'recusado', msg: expect.stringContaining('--create-accounts') },
  ]);
  expect(await clerk.load([file], { criar_contas: true, dryRun: true })).toMatchObject([{ situacao: 'carregado' }]);
  expect(await clerk.balances()).toEqual({});
  expect(await clerk.load([file, file], { criar_contas: true })).toMatchObject([
    { situacao: 'carregado' },
    { situacao: 'repetido' },
  ]);
  expect(Object.values(await clerk.balances())).toEqual(['100.00']);
  expect((await clerk.tills[0].upload(file))[0].situacao).toBe('recusado');
});

test('removing the last file reopens what it paid', async () => {
  await clerk.openAccount();
  await clerk.bill(4, '40.00');
  await clerk.loadOfx([[2, '1.00']]);
  await clerk.loadOfx([
    [2, '1.00'],
    [4, '-40.00'],
  ]);
  const remove = (extrato_id) => clerk.api(statementsContract.removeLast, { conta_financeira_id: 1, extrato_id });
  expect((await clerk.refusalOf(() => remove(1))).code).toBe('not-last');
  await remove(2);
  expect([await amounts(), (await clerk.readBill(1)).situacao]).toEqual([['2 1.00'], 'Aberto']);
  await clerk.books();
});

test('an older statement says which opening takes it in, and its rows match once that is saved', async () => {
  await clerk.openAccount({ data_abertura: march(7), saldo_inicial: '960.00' });
  await clerk.bill(3, '40.00');
  await clerk.loadOfx([[7, '10.00']], { from: march(6), balance: '970.00' });
  const [{ avisos }] = (await clerk.loadOfx([[3, '-40.00']], { to: march(5), balance: '960.00' })).extratos;
  expect(avisos[1]).toMatch(/desde 01\/03\/2026.*R\$\s1\.000,00/);
  const [account] = (await clerk.api(moneyAccounts.list, {})).lista;
  await clerk.api(moneyAccounts.update, { ...account, data_abertura: march(1), saldo_inicial: '1000.00' });
  expect(await clerk.states()).toEqual(['pendente', 'automatica']);
  expect(await clerk.balances()).toEqual({ Banco: '960.00' });
});
