import {
  addProducts,
  invoice,
  item,
  openTill,
  pushedSale,
  rowsOfSheet,
  soldItem,
  startNetwork,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { charts, weekChart } from '../charts/charts.contract.ts';
import { projectionContract } from '../projection/projection.contract.ts';
import { curvesContract, statistics } from './statistics.contract.ts';

let network, api, till;

const sell = (number, stamp, paid, product = 1, from = till) =>
  from.send('sales', pushedSale(number, [soldItem(product, 1, paid)], paid, { venda_data_hora: stamp }));

beforeEach(async () => {
  network = await startNetwork();
  ({ api } = network);
  await addProducts(network, {}, {}, { custo_informado: null });
  till = await openTill(network);
});

test('an empty period has zero totals, no ratio and no label', async () => {
  for (const { list } of Object.values(statistics))
    expect(await api(list, { form: {} })).toMatchObject({ lista: [], registros: 0 });
  expect((await api(statistics.profit.list, { form: {} })).totais).toEqual({
    custo: '0.00',
    venda: '0.00',
    lucro: '0.00',
    markup: null,
    quantidade: '0.00',
  });
  for (const chart of Object.values(charts))
    expect((await api(chart, {})).lista).toMatchObject({ lojas: [], total: '0.00' });
  expect((await api(weekChart, {})).lista.semana[0]).toEqual({ dia: 'Domingo', valor: '0.00', porcentagem: null });
  expect((await api(projectionContract.read, { tipo: 'ano' })).lista).toMatchObject({
    variacao: null,
    projecao: '0.00',
  });
});

test('what was sold with no cost is shown apart, and is not profit', async () => {
  await sell(1, '2026-03-10T09:00:00', '8.00');
  await sell(2, '2026-03-10T09:00:00', '50.00', 3);
  const { lista, somas } = await api(statistics.profit.list, { form: {} });
  expect(lista[0]).toMatchObject({ produto: 'Produto 3', sem_custo: '50.00', lucro: null, markup: null });
  expect(somas).toMatchObject({
    total_venda: '58.00',
    sem_custo: '50.00',
    lucro: '3.00',
    margem: '37.50',
    markup: '60.00',
  });
});

test('with no known cost, cost and profit are unknown in every figure, and zero in none', async () => {
  await sell(1, '2026-03-10T09:00:00', '50.00', 3);
  const unknown = { valor1: '50.00', sem_custo: '50.00', valor: null, valor2: null };
  for (const chart of [charts.costByStore, charts.cost])
    expect(await api(chart, {})).toMatchObject({ linhas: [unknown], somas: unknown });
  for (const { list } of [statistics.profit, statistics.totalisedProfit])
    expect(await api(list, { form: {} })).toMatchObject({
      lista: [{ total_custo: null, lucro: null }],
      totais: { custo: null, venda: '50.00', lucro: null },
    });
  expect((await api(statistics.abc.list, { form: {} })).somas).toMatchObject({ sem_custo: '50.00', lucro: null });
  const today = async () => (await api(projectionContract.read, { tipo: 'hoje' })).lista;
  expect(await today()).toMatchObject({ momentoCMV: null, momentoLucro: null, momentoSemCusto: '50.00' });
  const [sheetRow] = rowsOfSheet(
    (await network.server.inject((await api(projectionContract.xlsx, {})).path)).rawPayload,
  );
  expect([sheetRow['Sem custo'], sheetRow.Lucro]).toEqual([50, undefined]);

  // The branch sells for 8,00 what cost 5,00.
  await sell(1, '2026-03-10T09:00:00', '8.00', 1, await openTill(network, 2));
  expect(await api(charts.costByStore, {})).toMatchObject({
    linhas: [{ valor: '5.00', valor2: '3.00' }, unknown],
    somas: { valor1: '58.00', sem_custo: '50.00', valor: '5.00', valor2: '3.00' },
  });
  expect(await today()).toMatchObject({ momentoCMV: '5.00', momentoLucro: '3.00', momentoSemCusto: '50.00' });
});

test("a user sees only their stores' figures, and cannot ask for another's", async () => {
  await sell(1, '2026-03-10T09:00:00', '8.00');
  await sell(1, '2026-03-10T09:00:00', '20.00', 1, await openTill(network, 2));
  const user = await network.userWith('Compras', [2]);
  expect((await user.api(statistics.profit.list, { form: { filialSelect: [0] } })).totais.venda).toBe('20.00');
  expect((await network.refusalOf(() => user.api(statistics.abc.pdf, { form: { filialSelect: [1] } }))).status).toBe(
    403,
  );
});

test('the ABC classes are saved for the network, must differ and add up, and can be hidden', async () => {
  const config = {
    op1NomeSelect: 'X',
    op1Porcentagem: '80',
    op2NomeSelect: 'Y',
    op2Porcentagem: '15',
    op3NomeSelect: 'Z',
    op3Porcentagem: '5',
  };
  for (const [wrong, code] of [
    [{ op2NomeSelect: 'X' }, 'repeated-class'],
    [{ op3Porcentagem: '6' }, 'shares-not-100'],
  ])
    expect((await network.refusalOf(() => api(curvesContract.save, { ...config, ...wrong }))).code).toBe(code);
  await api(curvesContract.save, config);
  expect((await api(curvesContract.read, {})).lista[0]).toMatchObject({ classe1: 'X', valor3: '5.00' });

  await network.load([invoice(1, [item(2, 10, '4.00'), item(2, 1, '9.00', { cfop: '5910' })])], { lancar: true });
  await sell(1, '2026-03-10T09:00:00', '90.00');
  await sell(2, '2026-03-10T09:00:00', '10.00', 2);
  const { lista, total } = await api(statistics.abc.list, { form: {}, ocultas: ['X'] });
  expect(lista).toMatchObject([
    { produto: 'Produto 2', curva_classe: 'Y', valor_ult_compra: '4.00', prod_saldo: '10.0000', fantasia: '2 lojas' },
  ]);
  expect(total[0]).toEqual({ nome: 'X', total: '90.00', itens: 1, porc: '90.00' });
});

test("today is compared with last year's up to the same minute, and projected from recent Tuesdays", async () => {
  await sell(1, '2025-03-10T11:59:00', '10.00');
  await sell(2, '2025-03-10T12:01:00', '500.00');
  await sell(3, '2025-03-09T20:00:00', '30.00');
  await sell(4, '2026-03-03T15:00:00', '40.00');
  await sell(5, '2026-03-10T09:00:00', '15.00');
  const projected = async (tipo) => (await api(projectionContract.read, { tipo })).lista;
  expect(await projected('hoje')).toMatchObject({
    momento: '15.00',
    momentoLucro: '10.00',
    anteriorDiaHora: '10.00',
    variacao: '50.00',
    projecao: '55.00',
  });
  expect(await projected('mes')).toMatchObject({
    momento: '55.00',
    anteriorDiaHora: '40.00',
    anteriorDiaHoraCMV: '10.00',
    projecao: '215.00',
  });
});

test('a year is given no variation over one whose sales were recorded only in part', async () => {
  const year = async () => (await api(projectionContract.read, { tipo: 'ano' })).lista;
  await sell(1, '2025-03-01T09:00:00', '10.00');
  await sell(2, '2026-01-10T09:00:00', '50.00');
  expect(await year()).toMatchObject({ anteriorDiaHora: '10.00', anteriorDesde: '2025-03-01', variacao: null });
  await sell(3, '2025-01-02T09:00:00', '30.00');
  expect(await year()).toMatchObject({ anteriorDesde: null, variacao: '25.00' });
});
