import { bucketOf, isMonophase, MONOPHASE_NCMS, NOT_MONOPHASE_NCMS } from '@webgestor/core';
import { addStore } from '@webgestor/stores/server';
import { beforeEach, expect, test } from 'vitest';
import {
  ADMINISTRATOR,
  item,
  pushedSale,
  receipt,
  ROOT,
  soldItem,
  startAccounting,
  STRANGER,
} from '../../../../tests/support/index.ts';
import { listCompanies, taxRegimes } from '../companies/companies.contract.ts';
import { simplesContract } from './simples.contract.ts';

let books;
beforeEach(async () => void (books = await startAccounting()));

const [MEDICINE, NAPPIES] = ['30049099', '96190000'];
const NO_ST = { cfop: '5102', icmsCst: '102' };
const FOUR_BUCKETS = [
  item(1, 1, '50000.00', { ncm: NAPPIES, ...NO_ST }),
  item(2, 1, '30000.00', { ncm: MEDICINE, ...NO_ST }),
  item(3, 1, '20000.00', { ncm: NAPPIES, cfop: '5102', icmsCst: '500' }),
  item(4, 1, '100000.00', { ncm: MEDICINE, cfop: '5405' }),
];

const list = (de = '2026-03', ate = de, more = {}) => books.api(simplesContract.list, { de, ate, ...more });
const estimate = async (month) => (await list(month)).lista[0];
const buckets = async (month) => (await estimate(month)).calculo.partes.map(({ receita }) => receita);

async function inSimples() {
  await books.setRegime();
  await books.typeRevenues('2025-01', '2026-02', '200000.00');
}

test('a month of XML gives the estimate, its arithmetic and what an undivided return overpaid', async () => {
  await inSimples();
  await books.ringUp('2026-02-10', FOUR_BUCKETS);
  await books.ringUp('2026-03-05', FOUR_BUCKETS);
  const { lista, totais } = await list('2026-01', '2026-03');
  expect(lista[1]).toMatchObject({
    mes: '2026-02',
    aliquota_efetiva: '10.6625',
    imposto: '14890.18',
    economia: '6434.82',
    ressalvas: [],
  });
  expect(lista[1].calculo).toMatchObject({ rbt12: '2400000.00', faixa: 5, aliquota_nominal: '14.3', deducao: '87300' });
  expect(lista[2]).toMatchObject({ receita: null, imposto: null, falta: expect.stringContaining('Não há vendas') });
  // March has not ended.
  expect(totais).toEqual({ meses: 1, imposto: '14890.18', economia: '6434.82' });
});

test('January 2027 drops the monofásico, and leaves December out of its RBT12', async () => {
  await books.setRegime();
  books.clock.now = new Date('2027-01-20T15:00:00Z');
  const { api } = await books.signIn(ADMINISTRATOR);
  const meses = ['2025-12', ...Array.from({ length: 11 }, (_, index) => `2026-${String(index + 1).padStart(2, '0')}`)];
  await api(simplesContract.setRevenues, { raiz: ROOT, meses: meses.map((mes) => ({ mes, receita: '200000.00' })) });
  await books.ringUp('2026-12-10', [...FOUR_BUCKETS, item(5, 1, '900.00', { ncm: NAPPIES, ...NO_ST })]);
  await books.ringUp('2027-01-10', FOUR_BUCKETS);
  const { lista } = await api(simplesContract.list, { de: '2027-01', ate: '2027-01' });
  expect([lista[0].imposto, lista[0].calculo.rbt12]).toEqual(['17038.67', '2400000.00']);
});

test('with no regime, or fewer than 12 months, it says what is needed and gives no figure', async () => {
  await books.ringUp('2026-01-20', [item(1, 1, '100.00')]);
  await books.ringUp('2026-03-05', [item(1, 1, '100.00')]);
  expect(await estimate()).toMatchObject({ imposto: null, falta: expect.stringContaining('regime tributário') });
  await books.setRegime();
  expect(await estimate()).toMatchObject({
    imposto: null,
    falta: expect.stringContaining('03/2025 a 12/2025, 02/2026.'),
  });

  await books.typeRevenues('2025-03', '2025-12', '1000.00');
  await books.typeRevenues('2026-02', '2026-02', '0');
  const { calculo, ressalvas } = await estimate();
  expect([calculo.rbt12, ressalvas]).toEqual(['10100.00', [expect.stringContaining('Matriz começam em 20/01/2026')]]);
  await books.typeRevenues('2026-01', '2026-01', '900.00');
  expect(await estimate()).toMatchObject({ calculo: { rbt12: '10900.00' }, ressalvas: [] });
  await books.typeRevenues('2025-03', '2025-03', null);
  expect((await estimate()).falta).toContain('03/2025.');
});

test('a company that has just opened goes by its average, and one over the limit gets no estimate', async () => {
  await books.setRegime({ vigente_desde: '2026-02-15', inicio_atividade: true });
  await books.ringUp('2026-02-20', [item(1, 1, '30000.00', { ncm: NAPPIES, ...NO_ST })]);
  await books.ringUp('2026-03-05', [item(1, 1, '1000.00', { ncm: NAPPIES, ...NO_ST })]);
  expect(await estimate()).toMatchObject({ imposto: '56.50', ressalvas: [], calculo: { rbt12: '360000.00' } });
  await books.typeRevenues('2026-02', '2026-02', '400000.01');
  expect(await estimate()).toMatchObject({ imposto: null, falta: expect.stringContaining('passa do limite') });
});

test('another regime takes its typed rate, from its own month', async () => {
  await inSimples();
  await books.setRegime({ regime: 'presumido', aliquota_efetiva: '7.25', vigente_desde: '2026-03-01' });
  for (const day of ['2026-02-10', '2026-03-05']) await books.ringUp(day, FOUR_BUCKETS);
  expect((await list('2026-02', '2026-03')).lista.map(({ imposto }) => imposto)).toEqual(['14500.00', '14890.18']);
});

test('a return comes off the bucket of its sale, and a late receipt tells how a pushed sale was taxed', async () => {
  await inSimples();
  const [till] = books.tills;
  const printed = receipt(
    7,
    [item(2, 2, '30.00', { ncm: MEDICINE, cfop: '5405' }), item(1, 1, '5.00', { ncm: NAPPIES, ...NO_ST })],
    {
      issuedAt: '2026-03-02T09:00:00-03:00',
    },
  );
  const sale = { venda_data_hora: '2026-03-02T09:00:00-03:00', chave: printed.key };
  await till.send('sales', pushedSale(1, [soldItem(1, 1, '5.00'), soldItem(2, 2, '30.00')], '65.00', sale));
  const goods = [{ produto_id: 2, quantidade: '1', valor: '30.00' }];
  await till.send('returns', { numero: 1, data_hora: '2026-03-04T09:00:00', venda_nota_id: 1, item: goods });
  expect(await buckets()).toEqual(['35.00', '0.00', '0.00', '0.00']);

  await books.rows(`update produtos set ncm = '${MEDICINE}' where produto_id = 1`);
  expect(await buckets()).toEqual(['30.00', '5.00', '0.00', '0.00']);
  await books.load([printed]);
  expect(await buckets()).toEqual(['5.00', '0.00', '0.00', '30.00']);
  await books.books();
});

test('the statistics tell monofásico as core does', async () => {
  await inSimples();
  const near = (prefix) => [prefix.padEnd(8, '0'), prefix.padEnd(8, '9'), String(Number(prefix) + 1).padEnd(8, '0')];
  const lines = [...MONOPHASE_NCMS, ...NOT_MONOPHASE_NCMS]
    .flatMap(near)
    .map((ncm, index) => ({ ncm, price: (index + 1) ** 2 }));
  await books.ringUp(
    '2026-03-05',
    lines.map(({ ncm, price }, index) => item(index + 1, 1, `${price}.00`, { ncm, ...NO_ST })),
  );
  const total = (bucket) =>
    lines.reduce((all, { ncm, price }) => all + (bucketOf(isMonophase(ncm), false) === bucket ? price : 0), 0);
  expect(await buckets()).toEqual([`${total('plain')}.00`, `${total('monophase')}.00`, '0.00', '0.00']);
});

test("the receipts' CRT suggests a regime until one agrees with it", async () => {
  const company = async () => (await books.api(listCompanies, {})).lista[0];
  expect(await company()).toMatchObject({ regime: null, sugestao: null });
  for (const day of ['2026-01-10', '2026-02-10', '2026-03-05']) await books.ringUp(day, [item(1, 1, '10.00')]);
  await books.rows(`update cupons set crt = case when emissao < '2026-02-01' then '3' else '1' end`);
  expect(await company()).toMatchObject({ sugestao: 'simples', crt: '1', crt_desde: '2026-02-01' });
  await books.setRegime();
  expect(await company()).toMatchObject({ regime: 'simples', sugestao: null });
});

test('a slip is refused or questioned, and stores nothing', async () => {
  await inSimples();
  const type = (mes, receita) => () =>
    books.api(simplesContract.setRevenues, { raiz: ROOT, meses: [{ mes, receita }] });
  const attempts = {
    duplicate: () => books.setRegime({ vigente_desde: '2024-01-31' }),
    'no-rate': () => books.setRegime({ regime: 'real', vigente_desde: '2026-01-01' }),
    'opened-later': () => books.setRegime({ vigente_desde: '2026-01-01', inicio_atividade: true }),
    'not-found': () => books.setRegime({ raiz: '99999999' }),
    'month-not-over': type('2026-03', '200000.00'),
    'invalid-period': () => list('2026-03', '2026-02'),
    'long-period': () => list('2020-01', '2026-02'),
  };
  for (const [code, attempt] of Object.entries(attempts)) expect((await books.refusalOf(attempt)).code).toBe(code);
  const slipped = { regime: 'real', vigente_desde: '2026-01-01', aliquota_efetiva: '0.11' };
  expect((await books.refusalOf(() => books.setRegime(slipped))).message).toContain('Para 11%, digite 11');
  expect((await books.refusalOf(type('2024-12', '2000.00'))).message).toContain('Confira a de 12/2024');
});

test("a company's figures are for those who have all its stores", async () => {
  await inSimples();
  await books.run((work) =>
    addStore(work, { fantasia: 'Outra', razao_social: STRANGER.name, cnpj: STRANGER.cnpj, estado: 'MG' }),
  );
  const { api } = await books.userWith('Gerente', [2, 3]);
  expect((await api(simplesContract.list, {})).empresas.map(({ razao_social }) => razao_social)).toEqual([
    STRANGER.name,
  ]);
  expect((await api(taxRegimes.list, {})).lista).toEqual([]);
  const attempts = [
    () => api(simplesContract.list, { raiz: ROOT }),
    () => api(simplesContract.setRevenues, { raiz: ROOT, meses: [] }),
    () => api(taxRegimes.create, { raiz: ROOT, regime: 'simples', vigente_desde: '2025-01-01' }),
  ];
  for (const attempt of attempts) expect((await books.refusalOf(attempt)).code).toBe('forbidden');
});
