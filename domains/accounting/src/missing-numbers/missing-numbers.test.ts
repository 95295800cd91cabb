import { needsAttention } from '@webgestor/analytics/contract';
import { numberingOf } from '@webgestor/core';
import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import {
  BRANCH,
  cancellation,
  HEAD_OFFICE,
  invoice,
  item,
  STRANGER,
  SUPPLIER,
  voiding,
  xmlFile,
} from '../../../../tests/support/documents.ts';
import { numbered } from '../../../../tests/support/month.ts';
import { startNetwork } from '../../../../tests/support/network.ts';
import { openTill, pushedSale, soldItem } from '../../../../tests/support/till.ts';
import { missingNumbersContract as contract } from './missing-numbers.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

const gaps = async (filter = {}, api = network.api) =>
  (await api(contract.list, filter)).lista.map(
    (gap) => `${gap.mes} ${gap.fantasia} ${gap.modelo}/${gap.serie} ${gap.de}-${gap.ate}`,
  );
const attention = async (api = network.api) =>
  (await api(needsAttention, {})).lista.find(({ assunto }) => assunto === 'numeros_faltantes');

test('a number is accounted for by a receipt, a cancellation, a denial, a pushed key or an inutilização', async () => {
  const [cancelledAlone, pushed] = numbered([2, 5]);
  const results = await network.load([
    ...numbered([1, 12]),
    cancellation(cancelledAlone),
    ...numbered([3], { cStat: '302' }),
    ...numbered([4], { cStat: null }),
    ...numbered([4], { emissionType: '9' }),
    voiding(6, 7),
    ...numbered([8], { cStat: '539' }),
    ...numbered([9], { cStat: '302', testEnvironment: true }),
    ...numbered([10], { cStat: null, emissionType: '9' }),
    cancellation(numbered([11])[0], { cStat: null }),
  ]);
  expect(results[3]).toMatchObject({ situacao: 'recusado', msg: expect.stringContaining('denegado') });
  const till = await openTill(network);
  await till.push('sales', pushedSale(77, [soldItem(1, 1, '10.00')], '10.00', { nfce: { chave: pushed.key } }));

  expect(await gaps()).toEqual(['2026-03 Matriz 65/1 8-9', '2026-03 Matriz 65/1 11-11']);
  expect(await attention()).toMatchObject({
    titulo: '2 falhas na numeração fiscal',
    detalhe: '3 números sem cupom nem inutilização',
    path: 'numeros-faltantes',
  });
  expect(await network.books()).toMatchObject({ sales: 5 });
});

test("each store, model and series is counted apart, across months, and suppliers' numbers are not ours", async () => {
  const own = (number, more) =>
    invoice(number, [item(1, 1, '5.00', { cfop: more ? '1202' : '5927' })], {
      issuer: HEAD_OFFICE,
      recipient: SUPPLIER,
      ...more,
    });
  await network.load([
    ...numbered([40], { issuedAt: '2026-02-28T23:00:00-03:00' }),
    ...numbered([43]),
    ...numbered([41, 999_999_999], { series: 2 }),
    ...numbered([41, 42], { issuer: BRANCH }),
    own(1),
    own(2, { entry: true, purpose: '4' }),
    own(4),
    ...[10, 20].map((number) => invoice(number, [item(1, 1, '5.00')])),
  ]);
  expect(await gaps()).toEqual([
    '2026-03 Matriz 55/1 3-3',
    '2026-03 Matriz 65/1 41-42',
    '2026-03 Matriz 65/2 42-999999998',
  ]);
  expect([await gaps({ mes: '2026-02' }), await gaps({ filial_id: 2 })]).toEqual([[], []]);

  const { api } = await network.userWith('Gerente', [2]);
  expect([await gaps({}, api), await attention(api)]).toEqual([[], undefined]);
});

test("a SAT's cancellation takes a number of its own", async () => {
  const key = (number) => `352603${HEAD_OFFICE.cnpj}5990000451000000${number}1234560`;
  const cancelling = (sale, own) =>
    xmlFile(`${own}.xml`, `<CFeCanc><infCFe Id="CFe${key(own)}" chCanc="CFe${key(sale)}"/></CFeCanc>`);
  await network.load([cancelling(1, 2), cancelling(4, 5)]);
  expect(await gaps()).toEqual(['2026-03 Matriz 59/900004510 3-3']);

  for (const chave of [key(7), numbered([123_456_789], { series: 999 })[0].key]) {
    const { rows } = await sql`
      select cnpj, modelo as model, serie as series, numero as number, mes as month
      from numeracao_da_chave(${chave})`.execute(network.database);
    expect(rows).toEqual([numberingOf(chave)]);
  }
});

test('an inutilização closes its gap through the agent too, before or after the receipts, and only once', async () => {
  const till = await openTill(network);
  expect(await till.upload(voiding(2, 3))).toMatchObject([
    { situacao: 'carregado', msg: 'Inutilização registrada: NFC-e, série 1, nº 2 a 3.' },
  ]);
  await network.load(numbered([1, 4, 6]));
  const tried = await network.load([voiding(5, 5), voiding(5, 5), voiding(2, 3)], { dryRun: true });
  expect(tried.map(({ situacao }) => situacao)).toEqual(['carregado', 'repetido', 'repetido']);
  expect(await gaps()).toEqual(['2026-03 Matriz 65/1 5-5']);

  expect(await network.load([voiding(5, 6)])).toMatchObject([
    { avisos: [expect.stringContaining('continua valendo')] },
  ]);
  expect([await gaps(), await attention()]).toEqual([[], undefined]);
  expect(await network.books()).toMatchObject({ sales: 3 });
});

test.each([
  ['has no answer', { cStat: null }, 'não inutiliza nada'],
  ['was rejected', { cStat: '241' }, 'código 241'],
  ["is another company's", { issuer: STRANGER }, 'outra empresa'],
  ["is another store's", { issuer: BRANCH }, 'não tem acesso'],
])('an inutilização that %s voids nothing, and says why', async (_what, more, cause) => {
  await network.load(numbered([1, 3]));
  const till = await openTill(network);
  expect(await till.upload(voiding(2, 2, more))).toMatchObject([
    { situacao: 'recusado', msg: expect.stringContaining(cause) },
  ]);
  expect([await gaps(), await network.rows('select from inutilizacoes')]).toEqual([['2026-03 Matriz 65/1 2-2'], []]);
});

test('an explained gap leaves the dashboard, also once it narrows, until the reason is taken back', async () => {
  await network.load(numbered([1, 5]));
  const gap = { filial_id: 1, modelo: '65', serie: 1, de: 2, ate: 4 };
  await network.api(contract.explain, { ...gap, justificativa: 'HD do caixa queimou' });
  await network.load(numbered([2]));
  expect([await gaps(), await attention()]).toEqual([[], undefined]);
  expect((await network.api(contract.list, { todas: true })).lista).toMatchObject([
    { de: 3, ate: 4, justificativa: 'HD do caixa queimou' },
  ]);

  const stale = await network.refusalOf(() => network.api(contract.explain, { ...gap, justificativa: 'Outra' }));
  expect(stale.code).toBe('gap-changed');
  await network.api(contract.reopen, { ...gap, de: 3 });
  expect(await attention()).toMatchObject({ quantidade: 1 });
});
