import { needsAttention } from '@webgestor/analytics/contract';
import { beforeEach, expect, test } from 'vitest';
import { item, march, receipt, startTreasury, workbook } from '@webgestor/testing';
import { acquirerSheet } from '../acquirers/acquirer-sheet.contract.ts';
import { cardFees } from '../fees/fees.contract.ts';
import { cardsContract } from './cards.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
});

const summary = () => clerk.api(cardsContract.summary, {});
const faults = async (tipo, more) => (await clerk.api(cardsContract.faults, { tipo, ...more })).lista;
const attention = async () =>
  Object.fromEntries((await clerk.api(needsAttention, {})).lista.map(({ assunto, valor }) => [assunto, valor]));

test("with no table, Friday's debit comes on Monday, its credit in 30 days and its Pix at once, with no invented fee", async () => {
  for (const forma of ['04', '03', '17', '01']) await clerk.sell(6, forma, '100.00');
  expect(await clerk.deposits()).toEqual([
    '03-06 pix 100.00 anterior',
    '03-09 debito 100.00 anterior',
    '04-06 credito 100.00 previsto',
  ]);
  expect((await clerk.api(cardsContract.deposits, {})).lista.map(({ taxa }) => taxa)).toEqual([null, null, null]);
  expect(await summary()).toMatchObject({
    previsto: { valor: '100.00' },
    atrasado: { quantidade: 0 },
    sem_taxa: '200.00',
  });
  expect(await attention()).not.toHaveProperty('cartoes_atrasados');
});

test("a fee reaches past sales from its first day, a brand's and a store's win, and deleting it takes it back", async () => {
  await clerk.sell(2, '04', '100.00');
  await clerk.sell(3, '04', '100.00');
  await clerk.sell(4, '04', '100.00', { card: { bandeira: '06' } });
  await clerk.sell(5, '04', '100.00', { store: 2 });
  await clerk.setFee('debito', '1.50', 1, { vigente_desde: march(3) });
  await clerk.setFee('debito', '2.00', 1, { bandeira: '06', tarifa: '0.10' });
  const own = await clerk.setFee('debito', '0.99', 3, { filial_id: 2 });
  const nets = async () => (await clerk.deposits()).map((line) => line.split(' ').slice(0, 3).join(' '));
  expect(await nets()).toEqual([
    '03-03 debito 100.00',
    '03-04 debito 98.50',
    '03-05 debito 97.90',
    '03-09 debito 99.01',
  ]);
  await clerk.api(cardFees.remove, { taxa_id: own });
  expect((await nets()).at(-1)).toBe('03-06 debito 98.50');
  await clerk.books();
});

test('R$ 100,00 in three instalments at 3% is 32,34 + 32,33 + 32,33, thirty days apart', async () => {
  await clerk.setFee('credito', '2', 30);
  await clerk.setFee('credito', '3', 30, { desde_parcelas: 2 });
  await clerk.sell(4, '03', '100.00', { card: { parcelas: 3 } });
  // 3 April is Good Friday, and 3 May a Sunday.
  expect(await clerk.deposits()).toEqual([
    '04-06 credito 32.34 previsto',
    '05-04 credito 32.33 previsto',
    '06-02 credito 32.33 previsto',
  ]);
});

test('a fee of 25% is asked about, and one for the whole network takes every store', async () => {
  expect((await clerk.refusalOf(() => clerk.setFee('debito', '25', 1))).message).toContain('25,00%');
  const { api } = await clerk.userWith('Financeiro', [2]);
  const fee = { modalidade: 'debito', taxa_percentual: '1', prazo_dias: 1, vigente_desde: march(1) };
  expect((await clerk.refusalOf(() => api(cardFees.create, fee))).status).toBe(403);
});

test('a cancellation takes its sale out, and a return not paid in cash comes off a later deposit', async () => {
  await clerk.setFee('debito', '2', 1);
  const [kept, cancelled] = [await clerk.sell(2, '04', '100.00'), await clerk.sell(2, '04', '70.00')];
  expect(await clerk.deposits()).toEqual(['03-03 debito 166.60 anterior']);
  await clerk.tills[0].send('cancellations', { venda_nota_id: cancelled });
  const returned = { numero: 1, venda_nota_id: kept, data_hora: `${march(4)}T10:00:00`, valor_vista: '10.00' };
  await clerk.tills[0].send('returns', { ...returned, item: [{ produto_id: 1, quantidade: '1', valor: '60.00' }] });
  expect(await clerk.deposits()).toEqual(['03-03 debito 98.00 anterior', '03-05 debito -49.00 anterior']);
  await clerk.books();
});

test("a receipt's two cards are two payments, also when its XML comes after the pushed sale", async () => {
  await clerk.setFee('credito', '4', 30, { bandeira: '06' });
  await clerk.setFee('credito', '2', 30);
  const card = (amount, brand) => ({ code: '03', amount, card: { brand, authorisation: `A${brand}` } });
  const file = receipt(1, [item(1, 1, '150.00')], { payments: [card('100.00', '01'), card('50.00', '06')] });
  await clerk.sell(10, '03', '150.00', { nfce: { chave: file.key } });
  expect(await clerk.deposits()).toEqual(['04-09 credito 147.00 previsto']);
  await clerk.load([file]);
  expect(await clerk.deposits()).toEqual(['04-09 credito 146.00 previsto']);
  const { lista } = await clerk.api(cardsContract.deposit, { deposito_id: 1 });
  expect(lista.map(({ bandeira, autorizacao, taxa }) => [bandeira, autorizacao, taxa])).toEqual([
    ['Visa', 'A01', '2.00'],
    ['Elo', 'A06', '2.00'],
  ]);
});

const HEAD = 'Data da venda;Hora;NSU;Autorização;Modalidade;Valor bruto;Valor líquido;Data prevista do pagamento';

async function sellAndLoad() {
  await clerk.setFee('debito', '1', 1);
  await clerk.sell(2, '04', '50.00', { time: '09:00', card: { autorizacao: '0077' } });
  await clerk.sell(2, '04', '50.00', { time: '15:00' });
  await clerk.sell(2, '04', '50.00', { time: '18:00' });
  await clerk.sell(2, '04', '200.00', { time: '23:59' });
  await clerk.sell(4, '04', '30.00');
  return clerk.loadSheet(
    HEAD,
    '02/03/2026;17:58;1;77;Débito;50,00;49,50;03/03/2026',
    '02/03/2026;15:03;2;;Débito;50,00;48,00;03/03/2026',
    '03/03/2026;00:01;3;;Débito;200,00;198,00;04/03/2026',
    '03/03/2026;11:00;4;;Débito;12,00;11,88;04/03/2026',
  );
}

test('the checks find what the acquirer lacks, what has no receipt and what was overcharged, each with its money', async () => {
  expect((await sellAndLoad()).totais).toMatchObject({ criado: 4 });
  // The authorisation wins over the time, so it is the sale of 18:00 that is missing. The 4th is past the sheet.
  expect(await faults('sem_adquirente')).toMatchObject([{ dia: march(2), hora: '18:00', valor: '50.00', venda_id: 3 }]);
  expect(await faults('sem_cupom')).toMatchObject([{ autorizacao: '4', valor: '12.00' }]);
  expect(await faults('taxa_maior')).toMatchObject([{ taxa_cobrada: '2.00', taxa_tabela: '0.50', valor: '1.50' }]);
  expect(await clerk.deposits()).toEqual([
    '03-03 debito 97.50 anterior',
    '03-04 debito 209.88 anterior',
    '03-05 debito 29.70 anterior',
  ]);
  expect(await attention()).toMatchObject({ cartoes_fora_da_adquirente: '50.00', taxas_acima_da_tabela: '1.50' });
  await clerk.books();
});

test('a late receipt clears its finding, a resolved one leaves the list, and removing the sheet undoes it all', async () => {
  await sellAndLoad();
  await clerk.sell(3, '03', '12.00');
  expect(await faults('sem_cupom')).toEqual([]);
  await clerk.api(cardsContract.resolve, { lista: await faults('taxa_maior'), observacao: 'Contestada' });
  expect([await faults('taxa_maior'), await faults('taxa_maior', { resolvidas: true })]).toMatchObject([
    [],
    [{ observacao: 'Contestada' }],
  ]);
  await clerk.api(cardsContract.removeSheet, { planilha_id: 1 });
  expect(await faults('sem_adquirente')).toEqual([]);
  expect((await clerk.deposits())[0]).toBe('03-03 debito 346.50 anterior');
  await clerk.books();
});

test('a sheet sent again changes nothing, and a damaged row is named while the rest load', async () => {
  const sheet = [
    HEAD,
    '02/03/2026;;1;;Débito;50,00;49,50;',
    '02/03/2026;;2;;Débito;cinco;4,00;',
    '02/03/2026;;3;;Débito;5,00;-60,00;',
  ];
  const first = await clerk.loadSheet(...sheet);
  expect(first.linhas.map(({ situacao, coluna }) => coluna ?? situacao)).toEqual([
    'criado',
    'Valor bruto',
    'Valor da taxa',
  ]);
  expect((await clerk.loadSheet(...sheet)).totais).toEqual({ criado: 0, alterado: 0, igual: 1, recusado: 2 });
});

// Each says that R$ 100,00 sold by Visa on 2 March brings 97,00 on 1 April.
test.each([
  [
    'Rede, sales',
    'Extrato para simples conferência',
    'data da venda;status da venda;valor da venda atualizado;bandeira;valor MDR;valor líquido;NSU/CV;Prazo de recebimento;número da autorização (Auto)',
    '02/03/2026;aprovada;R$ 100,00;Visa;R$ 3,00;R$ 97,00;0501;30 dias;-',
    '02/03/2026;negada;R$ 80,00;Visa;-;-;0502;-;-',
    '02/03/2026;cancelada;R$ 0,00;Visa;-;-;0503;-;-',
  ],
  [
    'Rede, receipts',
    'data do recebimento;data da venda;valor bruto da parcela original;valor MDR descontado;valor líquido da parcela;NSU/CV;bandeira',
    '01/04/2026;02/03/2026;100,00;3,00;97,00;501;Visa',
  ],
  [
    'Cielo',
    'Data da venda;Bandeira;NSU/DOC;Valor bruto;Taxa/tarifa;Valor líquido;Data prevista do pagamento;Data de pagamento',
    '02/03/2026;Visa;501;100,00;-3,00;97,00;01/04/2026;',
  ],
  [
    'Stone',
    'DATA DA VENDA;BANDEIRA;STONE ID;VALOR BRUTO;DESCONTO DE MDR;DESCONTO DE ANTECIPAÇÃO;VALOR LÍQUIDO;DATA DE VENCIMENTO',
    '02/03/2026 09:01:22;Visa;31560012345678;100,00;-2,00;-1,00;97,00;01/04/2026',
  ],
  [
    'Getnet',
    'Bandeira;Data/Hora da venda;Número do comprovante de vendas;Valor bruto;Valor da taxa e/ou tarifa;Valor líquido;Data prevista do 1º pagamento',
    'Visa Crédito;02/03/2026 09:01;000501;100,00;-3,00;97,00;01/04/2026',
  ],
])("%s's heads are known", async (_name, ...lines) => {
  await clerk.sell(2, '03', '100.00');
  const { totais, avisos } = await clerk.loadSheet(...lines);
  expect([totais.recusado, avisos]).toEqual([0, []]);
  expect(await clerk.deposits()).toEqual(['04-01 credito 97.00 previsto']);
  expect(await summary()).toMatchObject({ sem_adquirente: { quantidade: 0 }, sem_cupom: { quantidade: 0 } });
});

test("a workbook's times choose between equal sales", async () => {
  await clerk.sell(2, '04', '10.00', { time: '08:00' });
  await clerk.sell(2, '04', '10.00', { time: '18:00' });
  const cells = [{ t: 'n', v: 46_083.75, z: 'dd/mm/yyyy hh:mm' }, 9, 10];
  await clerk.api(acquirerSheet.load, {
    filial_id: 1,
    arquivo: workbook([['Data da venda', 'NSU', 'Valor bruto'], cells]),
  });
  expect(await faults('sem_adquirente')).toMatchObject([{ hora: '08:00' }]);
});

const SALES = [
  'Data da venda;NSU;Parcelas;Valor bruto;Valor líquido;Data prevista do pagamento',
  '05/01/2026;7;3;100,00;94,00;04/02/2026',
];
const PAYMENTS = [
  'Data da venda;NSU;Parcela;Valor bruto;Valor líquido;Data de pagamento',
  '05/01/2026;7;2/3;33,33;30,00;09/03/2026',
];

test.each([
  ['sales first', [SALES, PAYMENTS]],
  ['payments first', [PAYMENTS, SALES]],
])("a sale's own sheet and that of its payments count it once: %s", async (_name, sheets) => {
  await clerk.sell('2026-01-05', '03', '100.00');
  for (const lines of sheets) {
    await clerk.loadSheet(...lines);
    expect(await summary()).toMatchObject({ sem_adquirente: { quantidade: 0 }, sem_cupom: { quantidade: 0 } });
    await clerk.books();
  }
  expect(await clerk.deposits()).toEqual([
    '02-04 credito 31.34 anterior',
    '03-09 credito 30.00 anterior',
    '04-06 credito 31.33 previsto',
  ]);
});

test.each(['3', '03', '3x', '3,00', '3.0'])('"%s" in Parcelas is three instalments', async (written) => {
  await clerk.sell('2026-01-05', '03', '100.00');
  await clerk.loadSheet(SALES[0], `05/01/2026;7;${written};100,00;94,00;04/02/2026`);
  expect(await clerk.deposits()).toEqual([
    '02-04 credito 31.34 anterior',
    '03-06 credito 31.33 anterior',
    '04-06 credito 31.33 previsto',
  ]);
});

test('2,000 rows take as many statements as 50', async () => {
  const counts = [];
  for (const [first, length] of [
    [1, 50],
    [100, 2000],
  ]) {
    const rows = Array.from(
      { length },
      (_, index) => `0${2 + (index % 7)}/03/2026;;${first + index};;Débito;${index + 1},00;${index},90;`,
    );
    clerk.statements.length = 0;
    await clerk.loadSheet(HEAD, ...rows);
    counts.push(clerk.statements.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

test('only a statement makes a deposit late, and it may then be taken as received or lost', async () => {
  await clerk.openAccount();
  for (const day of [2, 3, 6]) await clerk.sell(day, '04', `${day}0.00`);
  expect((await clerk.deposits()).map((line) => line.split(' ')[3])).toEqual([
    'a_conferir',
    'a_conferir',
    'a_conferir',
  ]);
  await clerk.loadOfx([[3, '20.00']], { to: march(8) });
  expect(await clerk.deposits()).toEqual([
    '03-03 debito 20.00 baixado',
    '03-04 debito 30.00 atrasado',
    '03-09 debito 60.00 a_conferir',
  ]);
  expect(await attention()).toMatchObject({ cartoes_atrasados: '30.00' });

  await clerk.api(cardsContract.settle, { depositos: [2], perdido: true });
  await clerk.api(cardsContract.settle, { depositos: [3], conta_financeira_id: 1 });
  expect((await clerk.refusalOf(() => clerk.api(cardsContract.settle, { depositos: [3] }))).code).toBe(
    'already-settled',
  );
  expect(await clerk.balances()).toEqual({ Banco: '1080.00' });
  // The bank's row then stands for what was typed, and adds nothing.
  await clerk.loadOfx([[9, '60.00']]);
  expect([await clerk.states(), await clerk.balances()]).toEqual([['automatica', 'automatica'], { Banco: '1080.00' }]);
  await clerk.api(cardsContract.reverse, { lancamento_id: 2 });
  expect(await clerk.deposits({ situacao: 'atrasado' })).toHaveLength(1);
  await clerk.books();
});
