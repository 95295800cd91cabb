import { BRANCH, cancellation, invoice, item, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { dashboardContract } from './dashboard.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  const undone = receipt(5, [item(1, 1, '999.00')]);
  await network.load(
    [
      receipt(1, [item(1, 1, '10.00')]),
      receipt(2, [item(1, 1, '20.00')], { issuedAt: '2026-03-01T00:00:00-03:00' }),
      receipt(3, [item(1, 1, '500.00')], { issuedAt: '2026-02-28T23:59:59-03:00' }),
      receipt(4, [item(1, 1, '70.00')], { issuer: BRANCH }),
      undone,
      cancellation(undone),
      invoice(1, [item(1, 10, '4.00'), item(1, 1, '4.00', { cfop: '5910' })]),
      invoice(2, [item(1, 1, '300.00', { cfop: '5152' })]),
    ],
    { lancar: true },
  );
});

test('the cards cover this month, without cancelled sales, bonuses or transfers', async () => {
  expect((await network.api(dashboardContract.totals, { tipo: 'mes' })).lista).toMatchObject({
    venda_total: '100.00',
    quantidade: 3,
    ticketi: '33.33',
    compras: '40.00',
    farmaciaP: '0.00',
  });
});

test("a chart covers today, or this month, by each store's own clock", async () => {
  const values = async (tipo) => (await network.api(dashboardContract.sales, { tipo })).lista;
  expect(await values()).toEqual({ lojas: ['Matriz', 'Filial Manaus'], valores: ['10.00', '70.00'], total: '80.00' });
  expect((await values('mes')).valores).toEqual(['30.00', '70.00']);
  // Half past midnight in São Paulo, and still the 10th in Manaus.
  network.clock.now = new Date('2026-03-11T03:30:00Z');
  const { api } = await network.userWith('Consulta');
  expect((await api(dashboardContract.sales, {})).lista.valores).toEqual(['0.00', '70.00']);
});

test("the dashboard spans only the user's stores", async () => {
  const { api } = await network.userWith('Consulta', [2]);
  expect((await api(dashboardContract.totals, { tipo: 'mes' })).lista).toMatchObject({
    venda_total: '70.00',
    compras: '0.00',
  });
  expect((await api(dashboardContract.popularPharmacy, {})).lista.lojas).toEqual(['Filial Manaus']);
});
