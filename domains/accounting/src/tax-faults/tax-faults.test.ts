import { exportList } from '@webgestor/contract';
import {
  BRANCH,
  cancellation,
  invoice,
  item,
  onDay,
  openTill,
  pushedSale,
  receipt,
  soldItem,
  startLaunching,
  STRANGER,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { listTaxFaults } from './tax-faults.contract.ts';

let network;
beforeEach(async () => (network = await startLaunching({ 1: { ncm: '30049099' } })));

const MARCH = { dataI: '2026-03-01', dataF: '2026-03-31' };
const list = (tipo, more, { api } = network) => api(listTaxFaults, { ...MARCH, tipo, ...more });
const faults = async (...asked) =>
  (await list(...asked)).lista.map(({ produto, visto, lojas, receita }) =>
    [produto, visto, lojas, receita].join(' | '),
  );
const totals = async (tipo, more) => (await list(tipo, more)).resumo.find((kind) => kind.tipo === tipo);

const [WITH_ST, WITHOUT_ST] = [
  { cfop: '5405', icmsCst: '500' },
  { cfop: '5102', icmsCst: '102' },
];

test("a till's PIS is set against the NCM from XML alone, without cancelled sales, and is exported", async () => {
  const cancelled = receipt(4, [item(1, 1, '500.00', { pisCst: '49' })]);
  await network.load([
    receipt(1, [item(1, 2, '30.00', { pisCst: '49', discount: '5.00' }), item(9, 1, '80.00', { ncm: '96190000' })]),
    receipt(2, [item(1, 1, '30.00', { pisCst: '49' })], { issuer: BRANCH }),
    receipt(3, [item(1, 1, '30.00'), item(9, 1, '80.00', { ncm: '96190000', pisCst: '49' })]),
    cancelled,
    cancellation(cancelled),
  ]);
  expect(await faults('pis')).toEqual([
    'Produto 1 | CST 49 | Filial Manaus, Matriz | 85.00',
    'PRODUTO 9 | CST 04, monofásico | Matriz | 80.00',
  ]);
  expect(await totals('pis')).toEqual({ tipo: 'pis', produtos: 2, receita: '165.00', sem_conferir: '0.00' });
  expect((await list('pis')).lista[0].sugestao).toEqual({ cst_pis: '04', cst_cofins: '04' });
  expect(await faults('pis', {}, await network.userWith('Financeiro', [2]))).toEqual([
    'Produto 1 | CST 49 | Filial Manaus | 30.00',
  ]);

  const { path } = await network.api(exportList, {
    rota: { metodo: 'GET', caminho: listTaxFaults.path },
    form: { ...MARCH, tipo: 'pis' },
    lista: 'lista',
    titulo: 'PIS',
    colunas: [{ campo: 'receita', titulo: 'Receita', tipo: 'money' }],
    formato: 'csv',
  });
  expect((await network.server.inject(path)).body).toMatch(/85,00\s+80,00/);
});

test('a period across the new year has PIS faults only until then, and lacks cClassTrib only from then', async () => {
  network.clock.now = new Date('2027-01-05T15:00:00Z');
  network.api = (await network.userWith('Gerente')).api;
  const sold = (number, price, issuedAt) => receipt(number, [item(1, 1, price, { pisCst: '49' })], { issuedAt });
  await network.history(
    invoice(1, [item(1, 5, '1.00', { taxClass: '200032' })]),
    sold(1, '10.00', '2026-12-31T23:30:00-03:00'),
    sold(2, '7.00', '2027-01-01T00:30:00-03:00'),
  );
  const period = { dataI: '2026-12-01', dataF: '2027-01-05' };
  expect(await totals('pis', period)).toMatchObject({ receita: '10.00', sem_conferir: '7.00' });
  expect(await faults('sem_classe', period)).toEqual(['Produto 1 | Cupom sem cClassTrib | Matriz | 7.00']);
});

test('each sale is set against the purchase before it, and not against a bonus or another state', async () => {
  const plain = invoice(2, [item(1, 5, '1.00', WITHOUT_ST)], onDay(5));
  await network.history(
    invoice(1, [item(1, 5, '1.00', WITH_ST)], onDay(2)),
    plain,
    invoice(3, [item(1, 1, '1.00', { cfop: '5910' })], onDay(6)),
    receipt(1, [item(1, 1, '1.00', WITHOUT_ST)], onDay(1)),
    receipt(2, [item(1, 1, '20.00', WITHOUT_ST), item(1, 1, '5.00', WITH_ST)], onDay(3)),
    receipt(3, [item(1, 1, '6.00', WITHOUT_ST), item(1, 1, '30.00', WITH_ST)], onDay(7)),
    receipt(4, [item(1, 1, '2.00', WITH_ST)], { issuer: BRANCH }),
  );
  expect(await faults('st')).toEqual([
    'Produto 1 | Vendido com ST (CFOP 5405, CSOSN 500) | Matriz | 30.00',
    'Produto 1 | Vendido sem ST (CFOP 5102, CSOSN 102) | Matriz | 20.00',
  ]);
  expect(await totals('st')).toMatchObject({ produtos: 1, receita: '50.00', sem_conferir: '3.00' });
  expect(await totals('st', { dataI: '2026-03-06' })).toMatchObject({ receita: '30.00' });

  await network.remove(plain);
  expect(await faults('st')).toEqual(['Produto 1 | Vendido sem ST (CFOP 5102, CSOSN 102) | Matriz | 26.00']);
});

test("a store that never bought a product goes by its state's purchases", async () => {
  await network.rows("update filiais set estado = 'MG'");
  await network.history(
    invoice(1, [item(1, 5, '1.00', WITH_ST)]),
    receipt(1, [item(1, 1, '9.00')], { issuer: BRANCH }),
  );
  await network.load([receipt(2, [item(1, 1, '4.00', WITHOUT_ST)], { issuer: BRANCH })]);
  expect(await totals('st', { filial_id: 2 })).toMatchObject({ receita: '4.00', sem_conferir: '0.00' });
});

test('a missing NCM and a missing or conflicting cClassTrib are listed with their revenue', async () => {
  await network.history(
    invoice(1, [item(1, 5, '1.00', { taxClass: '200032' }), item(2, 5, '1.00', { taxClass: '200035' })], onDay(1)),
    invoice(2, [item(1, 5, '1.00', { taxClass: '200009' })], { ...onDay(2), issuer: STRANGER }),
    receipt(1, [
      item(1, 1, '10.00', { ncm: '00000000' }),
      item(2, 1, '20.00', { taxClass: '000001' }),
      item(3, 1, '30.00'),
    ]),
  );
  expect(await faults('ncm')).toEqual([
    'Produto 3 | Cadastro sem NCM válido | Matriz | 30.00',
    'Produto 2 | Cadastro sem NCM válido | Matriz | 20.00',
    'Produto 1 | Cupom sem NCM válido | Matriz | 10.00',
  ]);
  expect(await faults('sem_classe')).toEqual(['Produto 3 | Nenhum no cadastro nem nas notas | Matriz | 30.00']);
  expect(await faults('classe')).toEqual([
    'Produto 2 | 000001 no cupom | Matriz | 20.00',
    'Produto 1 | 200009 em Drogaria Alheia Ltda; 200032 em Distribuidora Horizonte | Matriz | 10.00',
  ]);
});

test("a pushed sale is judged by its receipt's line only where that is the same line", async () => {
  const printed = receipt(1, [
    item(1, 1, '10.00', { pisCst: '49' }),
    item(2, 1, '20.00', { pisCst: '49' }),
    item(3, 1, '30.00'),
  ]);
  const lines = [soldItem(1, 1, '10.00'), soldItem(3, 1, '30.00'), soldItem(2, 1, '20.00')];
  await (await openTill(network)).push('sales', pushedSale(1, lines, '60.00', { nfce: { chave: printed.key } }));
  expect(await totals('pis')).toMatchObject({ receita: null, sem_conferir: '60.00' });
  await network.load([printed]);
  expect(await faults('pis')).toEqual(['Produto 1 | CST 49 | Matriz | 10.00']);
  expect(await totals('pis')).toMatchObject({ sem_conferir: '50.00' });
});

test('a period with no sales gives no zero, and one backwards or over a year is refused', async () => {
  const { tem_vendas, resumo } = await list('pis');
  expect([tem_vendas, ...resumo.map(({ receita }) => receita)]).toEqual([false, null, null, null, null, null]);
  expect((await network.refusalOf(() => list('pis', { dataF: '2026-02-28' }))).code).toBe('invalid-period');
  expect((await network.refusalOf(() => list('pis', { dataF: '2027-03-01' }))).code).toBe('period-too-long');
});
