import { sum } from '@webgestor/core';
import { invoice, item, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { payees } from '../payees/payees.contract.ts';
import { billsContract } from './bills.contract.ts';

const RENT = {
  filial_id: 1,
  plano_contas_id: 2,
  centro_custo_id: 1,
  estabelecimento_id: 1,
  favorecido_id: 1,
  contpag_num_doc: 'A1',
  contpag_valor: '100.00',
  contpag_emissao: '2026-03-01',
  contpag_vencimento: '2026-03-10',
  mes_refer: 3,
  ano_refer: 2026,
};
const BOLETO = '34191.23454 67890.123457 67890.123457 9 14090000123456';

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  await api(payees.create, { favorecido: 'Imobiliária São João', favorecido_documento: '11.222.333/0001-81' });
});

const create = async (more) => (await api(billsContract.create, { ...RENT, ...more })).conta_id;
const read = async (contas_pagar_id) => (await api(billsContract.read, { contas_pagar_id })).lista[0];
const change = async (id, more) => api(billsContract.update, { ...(await read(id)), ...more });
const list = (filter, caller = api) => caller(billsContract.list, { pagina: 1, ...filter });
const listed = async (field, filter) => (await list({ porPagina: 100, ...filter })).lista.map((bill) => bill[field]);
const pay = (ids, more) =>
  api(billsContract.pay, { contas: ids.map((contas_pagar_id) => ({ contas_pagar_id })), ...more });
const owed = async () => (await network.books()).payablesAmount;

test('R$ 100,00 in three instalments is 33,34 + 33,33 + 33,33, thirty days apart, all of one month', async () => {
  const answer = await api(billsContract.create, { ...RENT, dividir_valor: true, total_prestacao: 3 });
  expect(answer).toMatchObject({ conta_id: 1, novo_contpag_valor: '33.34' });
  expect(await listed('contpag_valor')).toEqual(['33.34', '33.33', '33.33']);
  expect(await listed('contpag_vencimento')).toEqual(['2026-03-10', '2026-04-09', '2026-05-09']);
  expect(await read(3)).toMatchObject({ contpag_num_doc: 'A1/3', mes_refer: 3 });
});

test("each copy of a repeated bill is the next month's expense, and the boleto stays with the first", async () => {
  const plan = { repetir_valor: true, total_prestacao: 2, mesmo_dia: true, linha_digitavel: BOLETO };
  await create({ ...plan, mes_refer: 12, contpag_vencimento: '2026-12-31' });
  expect(await listed('contpag_vencimento')).toEqual(['2026-12-31', '2027-01-31', '2027-02-28']);
  expect(await read(3)).toMatchObject({
    contpag_valor: '100.00',
    mes_refer: 2,
    ano_refer: 2027,
    linha_digitavel: null,
  });
});

test('reviewed instalments are kept only when they add up to their bill', async () => {
  const split = (...amounts) => ({
    dividir_valor: true,
    total_prestacao: 2,
    prestacoes: amounts.map((valor, index) => ({ numDoc: `P${index}`, vencimento: '2026-04-01', valor })),
  });
  expect(await network.refusalOf(() => create(split('70.00', '29.99')))).toMatchObject({ field: 'prestacoes' });
  await create(split('70.00', '30.00'));
  expect(await listed('contpag_valor')).toEqual(['70.00', '30.00']);
});

test.each([
  ['contpag_vencimento', { contpag_vencimento: '2026-02-28' }, 'anterior à emissão'],
  ['linha_digitavel', { linha_digitavel: BOLETO.replace('23454', '23455') }, 'dígito errado'],
  ['contpag_valor_antecipado', { contpag_valor_antecipado: '100.01' }, 'maior que o valor'],
  ['contpag_datapag', { contpag_datapag: '2026-03-11' }, 'posterior a hoje'],
  ['contpag_datapag', { contpag_valorpago: '10.00' }, 'obrigatório'],
  ['fornecedor_id', { favorecido_id: null }, 'fornecedor ou um favorecido'],
  ['favorecido_id', { favorecido_id: 9 }, 'não existe mais'],
  ['banco_id', { banco_id: 5000 }, 'não está na lista'],
  ['total_prestacao', { dividir_valor: true, total_prestacao: 1 }, 'de 2 a 12'],
  ['total_prestacao', { dividir_valor: true, total_prestacao: 3, contpag_valor: '0.02' }, 'pequeno demais'],
])('a wrong %s is named: %j', async (field, more, words) => {
  expect(await network.refusalOf(() => create(more))).toMatchObject({ field, message: expect.stringContaining(words) });
});

test('a likely duplicate is a warning, and so is a typed copy of an invoice’s bill', async () => {
  await create();
  expect(await network.refusalOf(() => create({ contpag_num_doc: 'a1' }))).toMatchObject({ code: 'warnings' });
  await create({ avisos_aceitos: ['likely-duplicate'] });
  await change(1, { contpag_observ: 'Editing one of the two asks nothing' });
  await network.load([invoice(77, [item(1, 10, '10.00')])], { lancar: true });
  const copy = { favorecido_id: null, fornecedor_id: 1, contpag_num_doc: '77' };
  expect((await network.refusalOf(() => create(copy))).message).toContain('conta 3: documento 77/1');
});

test.each([
  ['on time', '2026-03-05', '65.00', '35.00', '100.00'],
  ['late, when the early amount no longer counts', '2026-03-10', '60.00', '40.00', '100.00'],
])(
  'a short payment %s moves the rest to a new bill, and cancelling it takes that back',
  async (_when, paidOn, kept, rest, total) => {
    const id = await create({ contpag_valor_antecipado: '95.00', contpag_vencimento: '2026-03-05' });
    await change(id, { contpag_datapag: paidOn, contpag_valorpago: '60.00', gerar_diferenca: true });
    expect(await read(id)).toMatchObject({ situacao: 'Pago', contpag_valor: kept, conta_diferenca_id: 2 });
    expect(await read(2)).toMatchObject({ situacao: 'Aberto', contpag_valor: rest, conta_origem_id: id, mes_refer: 3 });
    expect(await owed()).toBe(total);
    await change(id, { plano_contas_id: 3 });

    await pay([2]);
    expect(await network.refusalOf(() => api(billsContract.cancelPayment, { conta_id: id }))).toMatchObject({
      code: 'rest-paid',
    });
    for (const conta_id of [2, id]) await api(billsContract.cancelPayment, { conta_id });
    expect((await list()).lista).toMatchObject([
      { contpag_valor: '100.00', situacao: 'Aberto', contpag_valorpago: null },
    ]);
    expect(await owed()).toBe(total);
  },
);

test('without a new bill a short payment is a discount, and an excess is interest', async () => {
  await create({ contpag_datapag: '2026-03-10', contpag_valorpago: '90.00' });
  await create({
    contpag_num_doc: 'A2',
    contpag_datapag: '2026-03-10',
    contpag_valorpago: '103.00',
    gerar_diferenca: true,
  });
  expect(await list()).toMatchObject({ total: 2, totais: { valor: '200.00', aberto: '0.00', pago: '193.00' } });
});

test('a paid bill keeps its figures and cannot be deleted, and an open one has no payment to cancel', async () => {
  const id = await create();
  expect(await network.refusalOf(() => api(billsContract.cancelPayment, { conta_id: id }))).toMatchObject({
    code: 'bill-not-paid',
  });
  await pay([id]);
  for (const attempt of [
    () => change(id, { contpag_valor: '50.00' }),
    () => change(id, { contpag_datapag: null, contpag_valorpago: null }),
    () => api(billsContract.remove, { contas_pagar_id: id }),
  ])
    expect(await network.refusalOf(attempt)).toMatchObject({ code: 'already-paid' });
  await api(billsContract.cancelPayment, { conta_id: id });
  await api(billsContract.remove, { contas_pagar_id: id });
  expect([await owed(), await network.rows('select count(*) from contas_pagar')]).toEqual(['0.00', [{ count: 1 }]]);
});

test('two browsers that pay one bill at once pay it once', async () => {
  const seen = await read(await create());
  const short = {
    ...seen,
    contpag_datapag: '2026-03-10',
    contpag_valorpago: '60.00',
    gerar_diferenca: true,
    versao: undefined,
  };
  const attempts = [api(billsContract.update, short), api(billsContract.update, short), pay([1]), pay([1])];
  expect((await Promise.allSettled(attempts)).filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect([await owed(), await listed('contas_pagar_id', { status: 'P' })]).toEqual(['100.00', [1]]);
});

test('a mass payment takes the early amount when on time, and says which rows failed and why', async () => {
  for (const [index, contpag_vencimento] of [
    '2026-03-09',
    '2026-03-08',
    '2026-03-20',
    '2026-03-20',
    '2026-03-20',
  ].entries())
    await create({ contpag_num_doc: `M${index}`, contpag_valor_antecipado: '95.00', contpag_vencimento });
  await pay([3]);
  await change(4, { contpag_valor: '150.00' });
  await api(billsContract.remove, { contas_pagar_id: 5 });
  const contas = [1, 2, 3, 4, 5].map((contas_pagar_id) => ({ contas_pagar_id, versao: 1 }));

  expect(await api(billsContract.pay, { contas, contpag_datapag: '2026-03-09', banco_id: 341 })).toEqual({
    success: 'P',
    msg: 'Não foi possível efetuar todas as quitações, por favor verifique!',
    pagas: [
      { contas_pagar_id: 1, contpag_valorpago: '95.00' },
      { contas_pagar_id: 2, contpag_valorpago: '100.00' },
    ],
    falhas: [
      { contas_pagar_id: 3, motivo: 'Já foi paga em 10/03/2026.' },
      { contas_pagar_id: 4, motivo: 'Foi alterada depois que você a selecionou.' },
      { contas_pagar_id: 5, motivo: 'Não foi encontrada. Ela pode ter sido excluída.' },
    ],
  });
  expect(await read(1)).toMatchObject({ banco_id: 341, contpag_datapag: '2026-03-09' });
  expect((await network.refusalOf(() => pay([1, 2]))).warnings).toHaveLength(2);
});

test('paying 500 bills takes as many SQL statements as paying 5', async () => {
  await create();
  await network.rows(`
    insert into contas_pagar (filial_id, favorecido_id, estabelecimento_id, plano_contas_id, contpag_num_doc, contpag_emissao, contpag_vencimento, contpag_valor, mes_refer, ano_refer)
    select 1 + n % 2, 1, 1, 1, n, '2026-03-01', '2026-03-10', n, 3, 2026 from generate_series(1, 504) n`);
  const counts = [];
  for (const [first, length] of [
    [1, 5],
    [6, 500],
  ]) {
    network.statements.length = 0;
    expect((await pay(Array.from({ length }, (_, index) => first + index))).pagas).toHaveLength(length);
    counts.push(network.statements.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

test('the list filters, searches, sorts and pages, and its totals cover every page', async () => {
  await create({ repetir_valor: true, total_prestacao: 11 });
  await create({
    filial_id: 2,
    plano_contas_id: 3,
    contpag_num_doc: 'LUZ',
    contpag_valor: '7.77',
    contpag_emissao: '2026-02-01',
  });
  await pay([1], { contpag_datapag: '2026-03-08' });

  const second = await list({ pagina: 2 });
  expect(second).toMatchObject({ total: 13, totais: { valor: '1207.77', aberto: '1107.77', pago: '100.00' } });
  expect(second.lista).toHaveLength(3);
  expect(sum(await listed('contpag_valor')).toFixed(2)).toBe(second.totais.valor);
  const ids = (filter) => listed('contas_pagar_id', filter);
  for (const filter of [
    { loja: 2 },
    { plano_contas_id: 3 },
    { pesquisa: 'luz' },
    { pesquisa: '13' },
    { emissao_pagamento: 'E', periodo: { dataF: '2026-02-28' } },
  ])
    expect(await ids(filter)).toEqual([13]);
  expect(await ids({ emissao_pagamento: 'P', periodo: { dataI: '2026-03-08', dataF: '2026-03-08' } })).toEqual([1]);
  expect(await ids({ status: 'A', periodo: { dataF: '2026-04-09' }, order: '-vencimento' })).toEqual([2, 13]);
  expect([
    (await ids({ order: 'emissao' }))[0],
    (await ids({ pesquisa: 'joao sao' })).length,
    await ids({ pesquisa: 'jo' }),
  ]).toEqual([13, 13, []]);
  expect(await network.refusalOf(() => list({ periodo: { dataI: '2026-03-02', dataF: '2026-03-01' } }))).toMatchObject({
    code: 'reversed-period',
  });
});

test("overdue and this week go by each store's own day", async () => {
  await create();
  await create({ filial_id: 2, contpag_num_doc: 'B', contpag_valor: '20.00' });
  await create({ contpag_num_doc: 'C', contpag_valor: '3.00', contpag_vencimento: '2026-03-17' });
  await create({ filial_id: 2, contpag_num_doc: 'D', contpag_vencimento: '2026-03-17' });
  // Past midnight in São Paulo, and not yet in Manaus.
  network.clock.now = new Date('2026-03-11T03:30:00Z');
  api = (await network.userWith('Consulta')).api;
  expect(await api(billsContract.due, {})).toEqual({
    vencidas: { quantidade: 1, valor: '100.00' },
    semana: { quantidade: 2, valor: '23.00' },
  });
  expect(await listed('vencida')).toEqual([true, false, false, false]);
});

test("another store's bills are not seen, summed, paid or reopened", async () => {
  const theirs = await create({ filial_id: 2 });
  await create({ filial_id: 2, contpag_num_doc: 'A2', contpag_datapag: '2026-03-10' });
  api = (await network.userWith('Financeiro', [1])).api;
  expect(await list()).toMatchObject({ total: 0, totais: { valor: '0.00' } });
  expect(await api(billsContract.due, {})).toMatchObject({ semana: { quantidade: 0 } });
  for (const attempt of [
    () => list({ loja: 2 }),
    () => api(billsContract.due, { loja: 2 }),
    () => read(theirs),
    () => pay([theirs]),
    () => api(billsContract.cancelPayment, { conta_id: 2 }),
  ])
    await network.refusalOf(attempt);
});

test('saving a payment takes the permission to pay', async () => {
  api = (await network.userWith(['ContasApagar', 'ContasApagar.gravar'])).api;
  expect(await network.refusalOf(() => create({ contpag_datapag: '2026-03-10' }))).toMatchObject({ status: 403 });
});

test("an invoice's bill links to it, and keeps its store and supplier", async () => {
  const file = invoice(77, [item(1, 10, '10.00')]);
  await network.load([file], { lancar: true });
  expect(await read(1)).toMatchObject({ nota_fiscal: '77', chave: file.key, credor: 'Distribuidora Horizonte' });
  expect(await network.refusalOf(() => change(1, { filial_id: 2 }))).toMatchObject({ field: 'filial_id' });
});

test('a payee keeps its document without the mask, and cannot be deleted while a bill uses it', async () => {
  expect((await api(payees.list, {})).lista).toMatchObject([{ favorecido_documento: '11222333000181' }]);
  await create();
  expect((await network.refusalOf(() => api(payees.remove, { favorecido_id: 1 }))).message).toContain(
    'contas a pagar (1)',
  );
});

const warned = async (attempt) => (await network.refusalOf(attempt)).warnings.map(({ code }) => code);

test('33.334,00 paid on a bill of 333,34, ten years early, is named, and stored only once both are accepted', async () => {
  const id = await create({ contpag_valor: '333.34' });
  const payment = { contpag_datapag: '2016-03-10', contpag_valorpago: '33334.00' };
  const codes = ['unlikely-payment', 'unlikely-payment-day'];
  expect(await warned(() => change(id, payment))).toEqual(codes);
  expect(await warned(() => change(id, { ...payment, avisos_aceitos: codes.slice(1) }))).toEqual(codes);
  expect(await warned(() => create({ ...payment, contpag_num_doc: 'A2' }))).toEqual(codes);
  expect(await warned(() => pay([id], { contpag_datapag: '2016-03-10' }))).toEqual(codes.slice(1));
  await change(id, { ...payment, avisos_aceitos: codes });
  expect(await read(id)).toMatchObject(payment);
});

test("a bill's unlikely dates and early amount are named when they are typed, and not again", async () => {
  const odd = { contpag_emissao: '2016-03-01', contpag_valor_antecipado: '9.50' };
  const codes = ['unlikely-day', 'unlikely-due-day', 'unlikely-discount'];
  expect(await warned(() => create(odd))).toEqual(codes);
  const id = await create({ ...odd, avisos_aceitos: codes });
  await change(id, { contpag_observ: 'Acordo antigo' });
  expect(await warned(() => change(id, { contpag_vencimento: '2062-03-10' }))).toEqual(['unlikely-due-day']);
});

test('a reviewed instalment with the wrong year is named', async () => {
  const prestacoes = ['2026-03-10', '2027-04-09'].map((vencimento, index) => ({
    numDoc: `P${index}`,
    vencimento,
    valor: '50',
  }));
  expect(await warned(() => create({ dividir_valor: true, total_prestacao: 2, prestacoes }))).toEqual([
    'unlikely-due-day',
  ]);
});
