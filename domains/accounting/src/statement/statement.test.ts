import { clientsContract } from '@webgestor/customers/contract';
import { accountsContract, paymentsContract } from '@webgestor/receivables/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { beforeEach, describe, expect, test } from 'vitest';
import { item, receipt, startAccounting } from '../../../../tests/support/index.ts';
import { statementContract } from './statement.contract.ts';

let books;
beforeEach(async () => void (books = await startAccounting()));

const [GOODS, RENT, TAXES, FEES] = [1, 2, 5, 6];
const plain = (product, units, price, more) =>
  item(product, units, price, { ncm: '96190000', cfop: '5102', icmsCst: '102', ...more });
const byCard = (amount) => ({ payments: [{ code: '03', amount }] });
const paid = (contpag_valorpago) => ({ contpag_datapag: '2026-03-05', contpag_valorpago });

/** 100 units at 40,00. Each sells for 100,00. */
async function trade() {
  await books.buy('2026-03-01', [item(1, 100, '40.00')]);
  await books.ringUp('2026-03-03', [plain(1, 10, '100.00')], byCard('1000.00'));
}

/** At 4%. */
async function inSimples() {
  await books.setRegime();
  await books.typeRevenues('2024-01', '2026-02', '10000.00');
}

test('a month with every line, each of which opens the records that add up to it', async () => {
  await trade();
  await inSimples();
  await books.setFee('credito', '3', 30);
  await books.ringUp('2026-03-04', [plain(2, 1, '200.00', { freight: '8.00' })]);
  await books.writeOff(1, '2');
  books.clock.pass(1);
  await books.count(1, '78');
  await books.expense('Imobiliária', RENT, '100.00', paid('103.00'));
  await books.expense('Banco', 11, '20.00', { despesa_operacional: false, ...paid('19.00') });
  await books.buy('2026-03-02', [item(9, 1, '15.00', { cfop: '5556' }), item(8, 1, '900.00', { cfop: '5551' })]);
  await books.buy('2026-03-02', [item(3, 1, '50.00')], { billed: { gross: '50.00', net: '48.00' } });

  const { cliente_id } = await books.api(clientsContract.create, { cliente: 'Amora Exemplo', cli_limite: '300' });
  const debt = { cliente_id, filial_id: 1, data_compra: '2026-03-02', descricao: 'Saldo antigo', valor: '100.00' };
  await books.api(accountsContract.addPurchase, debt);
  const pay = (payment) => books.api(paymentsContract.receive, { cliente_id, filial_id: 1, forma: '01', ...payment });
  await pay({ valor: '43.00', desconto: '7.00' });
  await pay({ valor: '55.00', juros: '5.00' });

  const expected = {
    ...{ revenue: '1200.00', freight: '8.00', taxes: '-48.00', netRevenue: '1160.00' },
    ...{ cost: '-400.00', estimatedCost: '-80.00', grossProfit: '680.00' },
    ...{ writeOffs: '-80.00', counts: '-400.00', cardFees: '-30.00' },
    ...{ operating: '-115.00', 'operating:2': '-100.00', 'operating:0': '-15.00', operatingResult: '55.00' },
    ...{ discountsGiven: '-7.00', interestReceived: '5.00', interestPaid: '-3.00', discountsGot: '3.00' },
    ...{ otherExpenses: '-20.00', 'otherExpenses:11': '-20.00', result: '33.00', margin: '2.75' },
  };
  expect(await books.totals()).toEqual(expected);
  expect(await books.gaps()).toEqual(['custo']);
  for (const { linha, total } of (await books.statement()).lista.filter(({ abre }) => abre))
    expect([linha, (await books.records(linha)).soma]).toEqual([linha, total]);
  expect((await books.records('counts')).lista).toMatchObject([
    { descricao: 'Contagem 1 · PRODUTO 1', origem: 'contagem', origem_id: '1' },
  ]);
  const { somas } = await books.api(reportsContract.rows, { relatorio: 'dre', filtros: {} });
  expect(somas).toMatchObject({
    receita: '1208.00',
    impostos: '48.00',
    cmv: '480.00',
    resultado: '33.00',
    margem: '2.75',
  });
  await books.books();
});

describe('a typed bill for what the statement works out', () => {
  beforeEach(async () => {
    await trade();
    await books.expense('Receita Federal', TAXES, '45.00', { filial_id: 2, ...paid('46.00') });
    await books.expense('Cielo', FEES, '31.00');
    await books.expense('Prefeitura', TAXES, '9.00');
    await books.expense('Distribuidora', GOODS, '500.00');
  });

  test('stands in for it while that cannot be, and is then left out but for its interest', async () => {
    const others = { operating: '-9.00', interestPaid: '-1.00' };
    expect(await books.totals()).toMatchObject({
      taxes: '-45.00',
      cardFees: '-31.00',
      repeated: '-500.00',
      result: '514.00',
      ...others,
    });
    await inSimples();
    await books.setFee('credito', '3', 30);
    expect(await books.totals()).toMatchObject({
      taxes: '-40.00',
      cardFees: '-30.00',
      repeated: '-576.00',
      result: '520.00',
      ...others,
    });
    expect(await books.totals({ filial_id: 2 })).toMatchObject({ taxes: '0.00', result: '-1.00' });
    expect(await books.gaps()).toEqual([]);
  });

  test('is asked about when its words do not tell, and then goes by the answer', async () => {
    await inSimples();
    const contas_pagar_id = await books.expense('Governo', TAXES, '42.00');
    expect(await books.gaps()).toContain('contas');
    expect((await books.records('unsure')).soma).toBe('-42.00');
    for (const [natureza, operating] of [
      ['salesTax', '-9.00'],
      ['expense', '-51.00'],
    ]) {
      await books.api(statementContract.classify, { contas_pagar_id, natureza });
      expect([(await books.totals()).operating, await books.gaps()]).toEqual([
        operating,
        natureza === 'salesTax' ? ['guias', 'taxas'] : ['taxas'],
      ]);
    }
  });
});

test('what is missing is said, and is a dash or a blank and never a zero', async () => {
  expect(await books.statement()).toMatchObject({ lista: [], meses: [] });
  await books.ringUp('2026-03-03', [plain(1, 10, '100.00')], byCard('1000.00'));
  expect(await books.totals()).toMatchObject({
    revenue: '1000.00',
    taxes: null,
    cardFees: null,
    estimatedCost: null,
    result: null,
    margin: null,
  });
  expect(await books.gaps()).toEqual(['regime', 'taxas', 'custo', 'despesas']);
  expect((await books.api(reportsContract.rows, { relatorio: 'dre', filtros: {} })).somas).toMatchObject({
    impostos: null,
    resultado: null,
  });
  await books.setRegime();
  expect((await books.gaps())[0]).toBe('simples');
  const { lista } = await books.statement({ de: '2026-02' });
  expect(lista[0].valores).toEqual([null, '1000.00']);
});

test('a first count is opening stock, and a later one is a gain or a loss', async () => {
  await books.buy('2026-03-01', [item(1, 1, '40.00')], { store: 2 });
  await books.rows('update produtos set custo_informado = 40');
  await books.ringUp('2026-03-03', [plain(1, 1, '100.00')]);
  await books.count(1, '50');
  expect(await books.totals()).toMatchObject({ cost: '-40.00', counts: '0.00', result: '60.00' });
  books.clock.pass(1);
  await books.count(1, '51');
  expect(await books.totals()).toMatchObject({ counts: '40.00', result: '100.00' });
  await books.books();
});

test("a store with no cost of its own takes its company's ratio, also for a user of that store alone", async () => {
  await trade();
  await books.ringUp('2026-03-03', [plain(2, 1, '50.00')], { store: 2 });
  const { api } = await books.userWith('Gerente', [2]);
  const { lista, colunas } = await api(statementContract.read, { por: 'loja' });
  expect(colunas.map(({ titulo }) => titulo)).toEqual(['Filial Manaus']);
  expect(lista.find(({ linha }) => linha === 'result').valores).toEqual(['30.00']);
});

test('last year is compared in the months that both have, and a month under way up to the same day', async () => {
  await books.buy('2025-01-01', [item(1, 100, '40.00')]);
  const days = { '2025-03-10': 4, '2025-03-11': 9, '2026-02-10': 7, '2026-03-03': 5 };
  for (const [day, units] of Object.entries(days)) await books.ringUp(day, [plain(1, units, '100.00')]);
  const { lista, comparacao } = await books.statement({ de: '2026-02' });
  const row = (name) => lista.find(({ linha }) => linha === name);
  expect(row('revenue')).toMatchObject({ valores: ['700.00', '500.00'], anterior: '400.00', variacao: '25.00' });
  expect(row('cost')).toMatchObject({ anterior: '-160.00', variacao: '25.00' });
  expect(row('resultBefore').valores).toEqual([null, '240.00']);
  expect(comparacao).toMatch(/só 03\/2026.*até 10\/03\/2025/);

  await books.setRegime({ regime: 'presumido', aliquota_efetiva: '10', vigente_desde: '2026-01-01' });
  const taxed = await books.statement();
  expect(taxed.lista.find(({ linha }) => linha === 'result')).toMatchObject({ total: '250.00', anterior: null });
  expect(taxed.comparacao).toContain('o resultado não é comparado');
});

test('the month in which the records begin is left out of the comparison', async () => {
  const days = { '2025-01-20': 1, '2025-02-03': 8, '2026-01-10': 9, '2026-02-10': 10 };
  for (const [day, units] of Object.entries(days)) await books.ringUp(day, [plain(1, units, '100.00')]);
  expect((await books.statement({ de: '2026-01' })).lista[0]).toMatchObject({ anterior: '800.00', variacao: '25.00' });
  expect((await books.statement({ de: '2026-01', ate: '2026-01' })).comparacao).toContain('começam em 20/01/2025');
});

test('with no opening stock, what a first count finds is no profit, and what it misses is a loss', async () => {
  await books.buy('2026-03-01', [item(1, 2, '40.00'), item(2, 5, '10.00'), item(3, 5, '7.00')]);
  await books.ringUp('2026-03-03', [plain(1, 3, '100.00')]);
  await books.count(1, '9');
  await books.count(2, '8');
  await books.count(3, '4');
  expect(await books.totals()).toMatchObject({ cost: '-120.00', counts: '-7.00', result: '173.00' });
  await books.books();
});

test('a first count finds a gain once the store has an opening stock', async () => {
  await books.buy('2026-03-01', [item(1, 2, '40.00'), item(2, 5, '10.00')]);
  await books.openStock('2026-02-28');
  await books.count(2, '8');
  expect((await books.totals()).counts).toBe('30.00');
});

test('and so it does of a product that came after the whole store was counted', async () => {
  await books.buy('2026-03-01', [item(1, 2, '40.00')]);
  await books.count(1, '9');
  books.clock.pass(60);
  await books.buy('2026-03-10', [item(2, 5, '10.00')], { issuedAt: '2026-03-10T12:30:00-03:00' });
  await books.count(2, '8');
  expect((await books.totals()).counts).toBe('30.00');
});

test('a gap in the receipts is said in its own month', async () => {
  await trade();
  await books.load([receipt(4, [plain(1, 1, '100.00')])]);
  expect((await books.statement()).faltas[0].texto).toContain('2 números de cupons ou notas faltam em 03/2026');
  expect(await books.gaps({ filial_id: 2 })).not.toContain('numeros');
});
