import { productsScreen } from '@webgestor/catalog/contract';
import { transfersContract } from '@webgestor/inventory/contract';
import { moveStock } from '@webgestor/inventory/server';
import { cmedSheet } from '@webgestor/pricing/contract';
import {
  barcode,
  BRANCH,
  csv,
  HEAD_OFFICE,
  invoice,
  item,
  onDay,
  receipt,
  rowsOfSheet,
  startLaunching,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { inventoryContract } from './inventory.contract.ts';

let network;
const FIRST = invoice(1, [item(1, 30, '10.00'), item(2, 3, '2.00')], onDay(2));

beforeEach(async () => {
  network = await startLaunching({ 1: { produto: 'Loção|Nº 1', ncm: '33049990' } });
  await network.history(
    FIRST,
    receipt(1, [item(1, 5, '30.00', { code: '1004' }), item(2, 4, '5.00')], onDay(3)),
    invoice(2, [item(1, 25, '12.00')], onDay(5)),
  );
});

const list = (dia, more, { api } = network) => api(inventoryContract.list, { dia, ...more });
const held = async (...asked) =>
  (await list(...asked)).lista.map(({ produto_id, saldo, custo, valor, nota_fiscal }) =>
    [produto_id, Number(saldo), custo, valor, nota_fiscal].join(' '),
  );
const file = async (name, input, { api } = network) =>
  (await network.server.inject((await api(inventoryContract[name], input)).path)).rawPayload;

test("each day has its own balance, cost and last invoice, and today's total is that of the books", async () => {
  expect(await held('2026-03-02')).toEqual(['1 30 10.00 300.00 1', '2 3 2.00 6.00 1']);
  expect(await held('2026-03-04')).toEqual(['1 25 10.00 250.00 1']);
  expect(await held('2026-03-10')).toEqual(['1 50 11.00 550.00 2']);
  expect(await held('2026-03-10', { situacao: 'negativo' })).toEqual(['2 -1 2.00 -2.00 1']);
  expect(await held('2026-03-02', { busca: 'locao' })).toEqual(['1 30 10.00 300.00 1']);
  expect((await list('2026-03-10')).resumo).toEqual([
    { situacao: 'valorizado', itens: 1, valor: '550.00' },
    { situacao: 'negativo', itens: 1, valor: '-2.00' },
  ]);
  expect((await network.books()).stockValue).toBe('548.00');
  expect(rowsOfSheet(await file('sheet', { dia: '2026-03-10' })).at(-1).Valor).toBe(548);
});

test("a day ends on each store's own clock", async () => {
  const lateInManaus = { issuedAt: '2026-03-07T00:30:00-03:00' };
  await network.history(
    invoice(3, [item(3, 1, '7.00')], { ...lateInManaus, recipient: BRANCH }),
    invoice(4, [item(3, 1, '9.00')], lateInManaus),
  );
  expect(await held('2026-03-06', { busca: 'Produto 3' })).toEqual(['3 1 7.00 7.00 3']);
});

test('block H is Latin-1, by the code of the till, without negative balances or goods with no cost', async () => {
  await network.run((work) =>
    moveStock(work, {
      added: [
        {
          filial_id: 1,
          produto_id: 3,
          kind: 'count',
          at: '2026-03-01T12:00:00Z',
          document: 'C1/1',
          line: 1,
          quantity: '4',
        },
      ],
    }),
  );
  expect((await list('2026-03-04')).resumo[1]).toEqual({ situacao: 'sem_custo', itens: 1, valor: null });
  expect((await file('blockH', { dia: '2026-03-04', filial_id: 1 })).toString('latin1').split('\r\n')).toEqual([
    `|0200|1004|Loção Nº 1|${barcode(1)}||UN|00|33049990||33||||`,
    '|H001|0|',
    '|H005|04032026|250,00|01|',
    '|H010|1004|UN|25,000|10,000000|250,00|0|||1.1.3.01|250,00|',
    '|H990|4|',
    '',
  ]);
});

test("the sheet has the NCM, the unit, the CMED's list and the last invoice", async () => {
  const heads = 'PRODUTO;EAN 1;PMC 18 %;LISTA DE CONCESSÃO DE CRÉDITO TRIBUTÁRIO (PIS/COFINS)';
  await network.api(cmedSheet.load, { arquivo: csv(heads, `M1;${barcode(1)};40,00;Negativa`) });
  await network.rows("update produtos set prod_lista = 'N'");
  expect(rowsOfSheet(await file('sheet', { dia: '2026-03-04' })).slice(0, 2)).toMatchObject([
    {
      'Código no caixa': '1004',
      NCM: '33049990',
      Unidade: 'UN',
      'Lista CMED': 'Negativa',
      Quantidade: 25,
      Valor: 250,
      Emitente: 'Distribuidora Horizonte',
      'Chave de acesso': FIRST.key,
    },
    { 'Lista CMED': 'Neutra', Situação: 'Saldo negativo' },
  ]);
});

test('goods in transit are in no store, and are said to be left out', async () => {
  const inTransit = async (...asked) => (await list(...asked)).em_transito;
  await network.api(transfersContract.send, {
    filial_id: 1,
    destino_id: 2,
    item: [{ produto_id: 1, quantidade: '10' }],
  });
  expect(await held('2026-03-10')).toEqual(['1 40 11.00 440.00 2']);
  expect([await inTransit('2026-03-09'), await inTransit('2026-03-10', { filial_id: 2 })]).toEqual([0, 1]);
  await network.api(transfersContract.receive, { transferencia_id: 1 });
  expect(await inTransit('2026-03-10')).toBe(0);

  const dispatch = { ...onDay(4), issuer: HEAD_OFFICE, recipient: BRANCH };
  await network.load([invoice(9, [item(2, 1, '2.00', { cfop: '6152' })], dispatch)]);
  expect([await inTransit('2026-03-03'), await inTransit('2026-03-04')]).toEqual([0, 1]);
});

test('without the right to costs there are quantities, and no block H', async () => {
  const clerk = await network.userWith(['InventarioFiscal', productsScreen.name]);
  expect(await held('2026-03-04', {}, clerk)).toEqual(['1 25   1']);
  expect(rowsOfSheet(await file('sheet', { dia: '2026-03-04' }, clerk))[0]).not.toHaveProperty('Valor');
  expect((await network.refusalOf(() => file('blockH', { dia: '2026-03-04', filial_id: 1 }, clerk))).status).toBe(403);
});

test('a day with no stock has no total and no file, and a day to come is refused', async () => {
  expect(await list('2026-03-01')).toMatchObject({ lista: [], resumo: [] });
  for (const name of ['sheet', 'blockH'])
    expect((await network.refusalOf(() => file(name, { dia: '2026-03-01', filial_id: 1 }))).code).toBe('no-stock');
  expect((await network.refusalOf(() => list('2026-03-11'))).code).toBe('future-date');
});

test("a product with no NCM takes its receipts', in the list and in block H", async () => {
  await network.history(
    invoice(3, [item(3, 5, '4.00')], onDay(6)),
    receipt(
      2,
      [1, 3].map((product) => item(product, 1, '9.00', { ncm: '96190000' })),
      onDay(7),
    ),
  );
  expect((await list('2026-03-10')).lista.map(({ ncm }) => ncm)).toEqual(['33049990', '96190000']);
  expect(String(await file('blockH', { dia: '2026-03-10', filial_id: 1 }))).toContain('|00|96190000|');
});
