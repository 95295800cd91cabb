import { createProducts } from '@webgestor/catalog/server';
import {
  barcode,
  BRANCH,
  cancellation,
  invoice,
  item,
  receipt,
  startNetwork,
  STRANGER,
  SUPPLIER,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { referenceContract } from '../reference/reference.contract.ts';
import { startDraft, toReview, withMatches } from './draft.ts';
import { launchContract } from './launch.contract.ts';
import { findMatches, readSource } from './open-invoice.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  const products = Array.from({ length: 990 }, (_, index) => ({
    produto: `Produto ${index + 1}`,
    cod_barras: barcode(index + 1),
    prod_prvenda: '10.00',
  }));
  await network.run((work) => createProducts(work, products, 'Teste'));
  await review(invoice(999, [item(1, 1, '1.00')]));
  await network.api(referenceContract.save, {
    cnpj: SUPPLIER.cnpj,
    referencia: 'Compras',
    estabelecimento: 1,
    planoContas: 1,
  });
});

/** What the screen would send for a file, with `edit` applied to every line. */
async function review(file, edit = {}) {
  const draft = startDraft(await readSource(file));
  const xml = toReview(withMatches(draft, await findMatches(network.api, draft.note, draft.lines, {})));
  return { xml: { ...xml, itens: xml.itens.map((line) => ({ ...line, ...edit })) }, xml_original: file.bytes };
}

const send = (launch, api = network.api) => api(launchContract.launch, launch);
const launch = async (file, edit) => send(await review(file, edit));
const batch = (number, quantity, expiresOn = '2028-01-01') => ({ number, quantity, madeOn: '2026-01-01', expiresOn });

test('a launch writes stock, cost, batches, price, ceiling and bills, and keeps the XML as it came', async () => {
  const charges = {
    discount: '6.00',
    st: '3.00',
    ipi: '1.20',
    freight: '1.80',
    pmc: '15.99',
    batches: [batch('a1', '10')],
  };
  const instalments = [
    { dueDate: '2026-04-01', amount: '40.00' },
    { dueDate: '2026-05-01', amount: '32.00' },
  ];
  const file = invoice(1, [item(1, 10, '6.00', charges), item(1, 2, '6.00', { batches: [batch('A1', '2')] })], {
    instalments,
  });
  expect(await launch(file, { prod_prvenda: '12.50' })).toMatchObject({
    msg: 'Nota 1 lançada com sucesso!',
    precos_alterados: 1,
    preco_matriz: [],
  });

  expect(await network.books()).toMatchObject({
    invoices: 1,
    stockQuantity: '12.0000',
    stockValue: '72.00',
    payablesAmount: '72.00',
  });
  expect(
    await network.rows(
      'select saldo_lotes, prod_prvenda, pmc from saldos join precos using (produto_id) join produtos using (produto_id)',
    ),
  ).toEqual([
    { saldo_lotes: [{ number: 'A1', quantity: '12', expiresOn: '2028-01-01' }], prod_prvenda: '12.50', pmc: '15.99' },
  ]);
  expect((await network.rows('select contpag_vencimento from contas_pagar order by 1')).flatMap(Object.values)).toEqual(
    ['2026-04-01', '2026-05-01'],
  );
  expect(Buffer.from((await network.rows('select xml from notas_recebidas'))[0].xml).toString()).toBe(file.xml);
});

test('a box becomes units at the same total, and its factor and barcode are remembered', async () => {
  const box = item(1, 2, '100.00', { barcode: barcode(5000), pieces: { barcode: barcode(1), quantity: '24' } });
  await launch(invoice(1, [box]));
  expect(
    await network.rows(
      'select saldo, saldo_valor, custo_medio, cod_barras from saldos join produtos using (produto_id)',
    ),
  ).toEqual([{ saldo: '24.0000', saldo_valor: '200.00', custo_medio: '8.333333', cod_barras: barcode(1) }]);
  for (const next of [
    { ...box, pieces: undefined, unit: 'CX' },
    { ...box, pieces: undefined, unit: 'CX', barcode: undefined },
  ]) {
    expect((await review(invoice(2, [next]))).xml.itens).toMatchObject([{ produto_id: 1, fator: '12' }]);
  }
});

test('bonuses lower the average and owe nothing, and loans are not stock', async () => {
  const file = invoice(1, [
    item(1, 12, '10.00'),
    item(1, 1, '10.00', { cfop: '5910' }),
    item(2, 1, '500.00', { cfop: '5908' }),
  ]);
  await launch(file);
  expect(await network.books()).toMatchObject({
    stockQuantity: '13.0000',
    stockValue: '120.00',
    payablesAmount: '120.00',
  });
  expect(await network.rows('select ultimo_custo, contpag_vencimento from saldos, contas_pagar')).toEqual([
    { ultimo_custo: '10.000000', contpag_vencimento: '2026-03-02' },
  ]);
});

test('goods enter now, unless a receipt date puts them before a sale', async () => {
  await launch(invoice(1, [item(1, 1, '4.00')])).then(() => network.load([receipt(1, [item(1, 1, '9.00')])]));
  const earlier = await review(invoice(2, [item(1, 1, '6.00')]));
  const receivedOn = (data_recebimento) => send({ ...earlier, xml: { ...earlier.xml, data_recebimento } });
  for (const day of ['2026-03-01', '2026-03-11'])
    expect(await network.refusalOf(() => receivedOn(day))).toMatchObject({ code: 'invalid-receipt-date' });
  expect(await network.books()).toMatchObject({ costOfSales: '4.00' });
  await receivedOn('2026-03-05');
  expect(await network.books()).toMatchObject({ costOfSales: '6.00', stockValue: '4.00' });
});

test('two simultaneous launches of one invoice post it once', async () => {
  const once = await review(invoice(1, [item(1, 5, '2.00')]));
  const outcomes = await Promise.all(
    [send(once), send(once), send(once)].map((sent) =>
      sent.then(
        ({ msg }) => msg,
        ({ message }) => message,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual([
    'Nota 1 lançada com sucesso!',
    'Nota Fiscal já lançada!',
    'Nota Fiscal já lançada!',
  ]);
  expect(await network.books()).toMatchObject({ invoices: 1, stockQuantity: '5.0000', payablesAmount: '10.00' });
});

test('990 lines take as many SQL statements as 10', async () => {
  const counts = [];
  for (const length of [10, 990]) {
    const items = Array.from({ length }, (_, index) =>
      item(index + 1, 2, '3.00', { pmc: '20.00', batches: [batch('L', '2')] }),
    );
    const prepared = await review(invoice(length, items), { prod_prvenda: length === 10 ? '10.50' : '11.50' });
    network.clock.now = new Date(network.clock.now.getTime() + 1);
    network.statements.length = 0;
    await send(prepared);
    counts.push(network.statements.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

test.each([
  ['denied', { cStat: '302' }],
  ['cancelled', { cStat: '101' }],
  ['test-environment', { testEnvironment: true }],
  ['foreign-recipient', { recipient: STRANGER }],
])('an invoice is refused as %s', async (code, more) => {
  const { xml } = await review(invoice(1, [item(1, 1, '1.00')]));
  expect(
    await network.refusalOf(() => send({ xml, xml_original: invoice(1, [item(1, 1, '1.00')], more).bytes })),
  ).toMatchObject({ code });
});

test('a cancellation that came first, or a store that is not mine, refuses the launch', async () => {
  const file = invoice(1, [item(1, 1, '1.00')]);
  const prepared = await review(file);
  const { api } = await network.userWith('Compras', [2]);
  expect(await network.refusalOf(() => send(prepared, api))).toMatchObject({ status: 403 });
  await network.load([cancellation(file)]);
  expect(await network.refusalOf(() => send(prepared))).toMatchObject({ code: 'cancelled' });
});

test.each([
  ['unregistered-product', { produto_id: 5000 }],
  ['zero-price', { prod_prvenda: '0' }],
  ['incomplete-batch', { lotes: [{ nLote: 'A', qLote: '1', dFab: '31/02/2026', dVal: '01/01/2028' }] }],
  ['unknown-cfop', { cfop: '5949' }],
  ['stale-price', { prod_prvenda: '11.00', preco_visto: '9.00' }],
])('the server runs the check %s itself', async (code, edit) => {
  const prepared = await review(invoice(1, [item(1, 1, '1.00')]), edit);
  expect(await network.refusalOf(() => send(prepared))).toMatchObject({ code });
});

test('warnings hold a launch until each is accepted', async () => {
  const file = invoice(1, [item(1, 1, '5.00', { batches: [batch('V', '1', '2026-02-01')] })], {
    cStat: null,
    instalments: [{ dueDate: '2026-04-01', amount: '4.00' }],
  });
  const prepared = await review(file);
  const codes = (await network.refusalOf(() => send(prepared))).warnings.map(({ code }) => code);
  expect(codes).toEqual(['no-protocol', 'instalments-differ', 'expired-batch']);
  await network.refusalOf(() => send({ ...prepared, avisos_aceitos: codes.slice(1) }));
  await send({ ...prepared, avisos_aceitos: codes });
  expect(await network.books()).toMatchObject({ invoices: 1, payablesAmount: '4.00' });
});

test("a branch's launched price is its own, unless its rule forbids that", async () => {
  const prices = async () =>
    (await network.rows('select prod_prvenda from precos_vigentes where produto_id = 1 order by filial_id')).flatMap(
      Object.values,
    );
  await launch(invoice(1, [item(1, 1, '1.00')], { recipient: BRANCH }), { prod_prvenda: '11.00' });
  expect(await prices()).toEqual(['10.00', '11.00']);
  await network.rows("insert into regras_campos values (2, 'prod_prvenda', true)");
  const { preco_matriz } = await launch(invoice(2, [item(1, 1, '1.00')], { recipient: BRANCH }), {
    prod_prvenda: '12.00',
  });
  expect(await prices()).toEqual(['10.00', '11.00']);

  const { api } = await network.userWith('Compras', [2]);
  expect(
    await network.refusalOf(() => api(launchContract.updateCentralPrices, { filial_id: 2, preco_matriz })),
  ).toMatchObject({ status: 403 });
  await network.api(launchContract.updateCentralPrices, { filial_id: 2, preco_matriz });
  expect(await prices()).toEqual(['12.00', '12.00']);
});
