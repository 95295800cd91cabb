import { gunzipSync } from 'node:zlib';
import { cancellation, item, receipt, startLaunching } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { salesContract } from '../look-up/look-up.contract.ts';

let network;
beforeEach(async () => {
  network = await startLaunching();
});

const payments = () => network.texts('select forma, valor from pagamentos_venda order by forma');

test('a card that pays the taxes on top is stored whole, with the facts of the receipt', async () => {
  const card = { brand: '02', authorisation: '00917' };
  const file = receipt(1, [item(1, 6, '30.00', { newTaxes: { ibs: '0.18', cbs: '16.20' } })], {
    payments: [{ code: '03', amount: '196.38', card }],
    notes: 'Volte sempre',
  });
  await network.load([file]);
  expect(await payments()).toEqual(['03 196.38']);
  expect(await network.books()).toMatchObject({ salesAmount: '196.38' });
  expect(
    await network.texts(`select crt, inf_cpl, ncm, cst_icms, cst_pis, c_class_trib, valor_ibs, valor_cbs, valor_item, bandeira, autorizacao
    from cupons join itens_cupom using (cupom_id) join pagamentos_cupom using (cupom_id)`),
  ).toEqual(['1 Volte sempre 30049099 060 04 000001 0.18 16.20 196.38 02 00917']);
});

test('a card over the total is not taken for change, and the result says so', async () => {
  const [result] = await network.load([
    receipt(1, [item(1, 1, '30.00')], { payments: [{ code: '03', amount: '35.00' }] }),
  ]);
  expect(result.avisos).toEqual([expect.stringContaining('5,00')]);
  expect(await payments()).toEqual(['03 35.00', '99 -5.00']);
});

test('the XML of a receipt and of its cancellation are kept, byte for byte', async () => {
  const file = receipt(1, [item(1, 1, '30.00')]);
  await network.load([cancellation(file)]);
  expect(await network.load([file])).toMatchObject([{ msg: 'Venda registrada como cancelada.' }]);
  const kept = await network.rows('select xml from arquivos_xml order by evento');
  expect(kept.map(({ xml }) => gunzipSync(xml).toString())).toEqual([file.xml, cancellation(file).xml]);
  const { path } = await network.api(salesContract.xmlFile, { venda_id: 1 });
  expect((await network.server.inject(path)).body).toBe(file.xml);
});

test.each([
  ['before', (files) => files],
  ['after', (files) => files.toReversed()],
])('an attempt that was never authorised, sent %s its receipt, is not a second sale', async (_when, ordered) => {
  const attempt = receipt(1, [item(1, 1, '30.00')], { cStat: null });
  await network.history(...ordered([attempt, receipt(1, [item(1, 2, '30.00')], { emissionType: '9' })]));
  expect(await network.books()).toMatchObject({ sales: 1, salesAmount: '60.00' });
});
