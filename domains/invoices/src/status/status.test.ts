import { changePrices, createProducts } from '@webgestor/catalog/server';
import { billsContract } from '@webgestor/payables/contract';
import {
  barcode,
  BRANCH,
  cancellation,
  invoice,
  item,
  receipt,
  startNetwork,
  SUPPLIER,
  xmlFile,
} from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { startDraft, toReview, withMatches } from '../launch/draft.ts';
import { launchContract } from '../launch/launch.contract.ts';
import { findMatches, findStanding, readSource } from '../launch/open-invoice.ts';
import { referenceContract } from '../reference/reference.contract.ts';
import { statusContract } from './status.contract.ts';

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  const products = [1, 2].map((number) => ({
    produto: `Produto ${number}`,
    cod_barras: barcode(number),
    prod_prvenda: '10.00',
  }));
  await network.run((work) => createProducts(work, products, 'Teste'));
});

const history = (...files) => network.load(files, { lancar: true });
const remove = (chave_id) => api(statusContract.remove, { chave_id });
const listed = async (filter = {}) =>
  (await api(statusContract.status, filter)).retorno.map((row) => `${row.nota_fiscal} ${row.situacao}`);
const column = async (query) => (await network.rows(query)).flatMap(Object.values);

async function reviewOf(file, picked = {}) {
  const draft = startDraft(await readSource(file));
  return toReview(withMatches(draft, await findMatches(api, draft.note, draft.lines, picked)));
}

async function launch(file, edit = {}, picked = {}) {
  const xml = await reviewOf(file, picked);
  await api(referenceContract.save, { cnpj: SUPPLIER.cnpj, referencia: 'Compras', estabelecimento: 1, planoContas: 1 });
  const itens = xml.itens.map((line) => ({ ...line, ...edit }));
  return (await api(launchContract.launch, { xml: { ...xml, itens }, xml_original: file.bytes })).cab_nota_id;
}

test('an invoice is launched, sold from, deleted and launched again, and the books follow each step', async () => {
  const batches = [{ number: 'L2', quantity: '15', madeOn: '2026-01-01', expiresOn: '2028-01-01' }];
  const dear = invoice(2, [item(1, 15, '2000.00', { batches })], { issuedAt: '2026-03-03T08:00:00-03:00' });
  await history(invoice(1, [item(1, 100, '5.00')]), dear);
  expect(await network.books()).toMatchObject({ invoices: 2, stockValue: '30500.00', payablesAmount: '30500.00' });

  await history(receipt(1, [item(1, 10, '9.00')]));
  const afterSale = await network.books();
  expect(afterSale).toMatchObject({ costOfSales: '2652.17', stockQuantity: '105.0000', stockValue: '27847.83' });

  expect(await remove(2)).toEqual({ msg: 'Nota excluída com sucesso, aguarde a exclusão local' });
  expect(await network.books()).toMatchObject({
    invoices: 1,
    costOfSales: '50.00',
    stockQuantity: '90.0000',
    stockValue: '450.00',
    payablesAmount: '500.00',
  });
  expect(await network.rows('select saldo_lotes, ultimo_custo from saldos')).toEqual([
    { saldo_lotes: null, ultimo_custo: '5.000000' },
  ]);
  expect(await column('select count(*) from movimentos_estornados')).toEqual([1]);
  expect(await listed()).toEqual(['2 atencao', '2 excluida', '1 lancada']);

  await history(dear);
  expect(await network.books()).toEqual(afterSale);
  await remove(3);
  expect(await network.books()).toMatchObject({ costOfSales: '50.00', stockValue: '450.00' });
});

test('deleting the only purchase of goods that were sold leaves the stock negative', async () => {
  await history(
    invoice(1, [item(1, 5, '2.00'), item(2, 1, '3.00', { cfop: '5910' })]),
    receipt(1, [item(1, 2, '9.00')]),
  );
  await remove(1);
  expect(await network.books()).toMatchObject({ invoices: 0, stockQuantity: '-2.0000', payablesAmount: '0.00' });
});

test('an invoice with a paid bill is not deleted until that payment is cancelled', async () => {
  const instalments = ['2026-04-01', '2026-05-01'].map((dueDate) => ({ dueDate, amount: '5.00' }));
  await history(invoice(1, [item(1, 5, '2.00')], { instalments }));
  await api(billsContract.pay, { contas: [{ contas_pagar_id: 2 }] });
  expect(await network.refusalOf(() => remove(1))).toMatchObject({
    code: 'bill-paid',
    message: expect.stringContaining('1/002'),
  });
  await api(billsContract.cancelPayment, { conta_id: 2 });
  await remove(1);
  expect(await network.books()).toMatchObject({ stockValue: '0.00', payablesAmount: '0.00' });
});

test('of two deletions and a payment at once, one goes through', async () => {
  await history(invoice(1, [item(1, 5, '2.00')]));
  const outcomes = await Promise.allSettled([
    remove(1),
    remove(1),
    api(billsContract.pay, { contas: [{ contas_pagar_id: 1 }] }),
  ]);
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(outcomes.filter(({ reason }) => reason && reason.status !== 409)).toEqual([]);
  await network.books();
});

test("a deleted launch's prices go back, except one that has changed since", async () => {
  const id = await launch(invoice(1, [item(1, 1, '2.00'), item(2, 1, '2.00')], { recipient: BRANCH }), {
    prod_prvenda: '12.00',
  });
  await network.run((work) =>
    changePrices(work, { reason: 'Outro motivo' }, [{ produto_id: 2, filial_id: 2, price: '13.00' }]),
  );
  await remove(id);
  expect(await column('select prod_prvenda from precos where filial_id = 2 order by produto_id')).toEqual([
    null,
    '13.00',
  ]);
});

test('a deleted launch forgets the barcode of a wrong match', async () => {
  const file = invoice(1, [item(9, 1, '2.00'), item(2, 1, '2.00')]);
  await remove(await launch(file, {}, { 1: 1 }));
  await launch(file, {}, { 1: 2 });
  expect(await column('select produto_id from codigos_barras order by gtin')).toEqual([1, 2, 2]);
});

test('a launch is pending until its store confirms it, and meanwhile is cancelled and not deleted', async () => {
  await network.rows("update filiais set confirma_notas_desde = '2000-01-01'");
  const [first, second] = [1, 2].map((number) => invoice(number, [item(1, 1, '2.00')]));
  await history(first, second);
  await network.rows(
    "insert into confirmacoes_nota values (1, 'lancamento', now(), null), (2, 'lancamento', null, 'Produto bloqueado')",
  );
  expect([await listed({ status: 'P' }), await listed({ status: 'L' })]).toEqual([['2 pendente'], ['1 lancada']]);
  expect((await api(statusContract.awaiting, {})).retorno).toMatchObject([
    { chave_id: 2, retorno: 'P', processada: 'E', motivo: 'A loja respondeu: Produto bloqueado' },
  ]);
  expect((await findStanding(api, (await readSource(second)).note, false)).blocker.message).toContain(
    'pendente de lançamento',
  );

  expect(await network.refusalOf(() => remove(2))).toMatchObject({ code: 'awaiting-store' });
  expect(await network.refusalOf(() => api(statusContract.cancel, { chave_id: 1 }))).toMatchObject({
    code: 'already-confirmed',
  });
  await api(statusContract.cancel, { chave_id: 2 });
  expect(await network.books()).toMatchObject({ invoices: 1, stockValue: '2.00' });
  expect((await api(statusContract.awaiting, {})).retorno).toMatchObject([{ status_exclusao: true, processada: 'N' }]);
});

test('invoices are found by store, number, supplier, CNPJ and key, twenty to a page', async () => {
  const theirs = invoice(700, [item(1, 1, '2.00')], {
    recipient: BRANCH,
    issuer: { ...SUPPLIER, cnpj: '12ABC34501DE35', name: 'Laboratório Ômega' },
  });
  await network.load([theirs, ...Array.from({ length: 21 }, (_, index) => invoice(index + 1, [item(1, 1, '2.00')]))]);
  for (const filter of [
    { filial_id: 2 },
    { nota: '000700' },
    { nota: 'omega' },
    { nota: '12.ABC.345/01DE-35' },
    { nota: theirs.key.replace(/..../g, '$& ') },
  ])
    expect(await listed(filter)).toEqual(['700 atencao']);
  expect([await listed({ nota: '7' }), await listed({ nota: 'om' }), await listed({ status: 'L' })]).toEqual([
    ['7 atencao'],
    [],
    [],
  ]);
  expect(await api(statusContract.status, { pagina: 2 })).toMatchObject({ total: 22, retorno: { length: 2 } });
});

test('a cancellation of a launched invoice is an alert until the launch is deleted or kept', async () => {
  const files = [1, 2, 3].map((number) => invoice(number, [item(1, 1, '2.00')]));
  await history(...files);
  await network.load(files.slice(0, 2).map((file) => cancellation(file)));
  expect((await api(statusContract.alerts, {})).total).toBe(2);
  await remove(1);
  await api(statusContract.keep, { chave: files[1].key });
  expect((await api(statusContract.alerts, {})).total).toBe(0);
  expect((await api(statusContract.read, { chave: files[0].key })).nota.motivo).toBe(
    'Esta nota foi cancelada pelo emitente.',
  );
});

test('a stored invoice gives back its very bytes, and a DANFE', async () => {
  const { key: chave, xml } = invoice(
    1,
    Array.from({ length: 90 }, (_, index) => item(index, 1, '2.00', { description: 'AÇÃO {pagina}' })),
  );
  const bytes = Buffer.from(xml.replace('UTF-8', 'ISO-8859-1').replace('<vProd>180.00', '<vBC>n/d</vBC>$&'), 'latin1');
  await network.load([xmlFile('nota.xml', bytes)]);
  const fetched = async (endpoint) => (await network.server.inject((await api(endpoint, { chave })).path)).rawPayload;
  expect((await fetched(statusContract.xmlFile)).equals(bytes)).toBe(true);
  expect((await fetched(statusContract.danfe)).toString('latin1')).toMatch(/^%PDF[^]*\/Count 2\n/);
});

test("an invoice is out of reach for another store's user, and for one with no invoice screen", async () => {
  const file = invoice(1, [item(1, 1, '2.00')], { recipient: BRANCH });
  await history(file);
  const readers = [statusContract.read, statusContract.original, statusContract.xmlFile, statusContract.danfe];
  for (const [status, user] of [
    [404, await network.userWith('Gerente', [1])],
    [403, await network.userWith(['ContasApagar'])],
  ]) {
    for (const endpoint of [...readers, statusContract.remove, statusContract.cancel, statusContract.keep])
      expect(await network.refusalOf(() => user.api(endpoint, { chave: file.key, chave_id: 1 }))).toMatchObject({
        status,
      });
  }
  const launcher = await network.userWith(['Custos', 'EntradaNFe']);
  expect((await launcher.api(statusContract.status, { chave: file.key })).total).toBe(1);
  expect(await network.refusalOf(() => launcher.api(statusContract.status, {}))).toMatchObject({ status: 403 });
});
