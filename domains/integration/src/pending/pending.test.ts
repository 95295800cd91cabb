import {
  cancellation,
  item,
  openTill,
  pushedSale,
  receipt,
  soldItem,
  startLaunching,
  STRANGER,
  xmlFile,
} from '@webgestor/testing';
import { zipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { pendingContract } from './pending.contract.ts';

let network, api, till;
beforeEach(async () => {
  network = await startLaunching();
  api = network.api;
  till = await openTill(network);
});

const sale = (number, more) => receipt(number, [item(1, 1, '30.00')], more);
const refused = async () => (await api(pendingContract.files, {})).lista;

describe('files that a store sends', () => {
  test.each([
    ['a price past all limits', receipt(9, [item(1, '0.0001', '9999999990')]), /valor unitário passa/],
    ['a long code', receipt(9, [item(1, 1, '1.00', { code: 'x'.repeat(8000) })]), /o código passa de 60/],
    ['a date to come', sale(9, { issuedAt: '2099-03-10T09:00:00-03:00' }), /no futuro/],
    ['a NUL in a name', receipt(9, [item(1, 1, '1.00')], { issuer: { ...STRANGER, name: 'A\0B' } }), /./],
  ])('a bad one stops no other, and is kept: %s', async (_name, bad, reason) => {
    const results = await till.upload(sale(1), bad, sale(2));
    expect(results.map(({ situacao }) => situacao)).toEqual(['carregado', 'recusado', 'carregado']);
    await till.upload(bad);
    expect(await refused()).toMatchObject([{ nome: bad.name, motivo: expect.stringMatching(reason), guardado: true }]);
    const { path } = await api(pendingContract.file, { arquivo_id: 1 });
    expect((await network.server.inject(path)).body).toBe(bad.xml);
    expect(await network.books()).toMatchObject({ sales: 2 });
  });

  test('a ZIP entry with one changed byte is refused, and the others load', async () => {
    const files = [receipt(1, [item(1, 100, '1.00')]), sale(2)];
    const zip = Buffer.from(zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 0 }));
    zip.write('9', zip.indexOf('<qCom>100') + 6);
    await till.upload(xmlFile('dia.zip', zip));
    expect(await refused()).toMatchObject([{ nome: expect.stringContaining('cupom-1.xml'), guardado: false }]);
    expect(await network.books()).toMatchObject({ sales: 1, salesAmount: '30.00' });
  });

  test('one is tried again once its cause is gone', async () => {
    await till.upload(sale(1, { issuedAt: '2026-03-11T12:10:00-03:00' }));
    const retry = async () => (await api(pendingContract.retry, { arquivos: [1] })).msg;
    expect(await retry()).toBe('Carregados: 0. Continuam recusados: 1.');
    network.clock.pass(20);
    expect(await retry()).toBe('Carregados: 1. Continuam recusados: 0.');
    expect([await refused(), (await network.books()).sales]).toEqual([[], 1]);
  });

  test('one that was caught half-written leaves the list when it comes whole, and not when another takes its name', async () => {
    const whole = sale(1);
    await till.upload(xmlFile(whole.name, whole.xml.slice(0, 600)));
    await till.upload({ ...sale(2), name: whole.name });
    expect(await refused()).toHaveLength(1);
    await till.upload(whole);
    expect(await refused()).toEqual([]);
  });

  test("a dismissed one stays off the list, and another store's user sees none", async () => {
    const junk = xmlFile('lixo.xml', 'lixo');
    await till.upload(junk);
    const elsewhere = await network.userWith('Gerente', [2]);
    expect((await elsewhere.api(pendingContract.files, {})).total).toBe(0);
    for (const endpoint of [pendingContract.file, pendingContract.retry, pendingContract.dismiss])
      expect(await network.refusalOf(() => elsewhere.api(endpoint, { arquivo_id: 1, arquivos: [1] }))).toMatchObject({
        status: 404,
      });
    await api(pendingContract.dismiss, { arquivos: [1] });
    await till.upload(junk);
    expect(await refused()).toEqual([]);
  });
});

describe.each([
  ['before', (steps) => steps],
  ['after', (steps) => steps.toReversed()],
])('a sale pushed with no key, %s its receipt', (_when, ordered) => {
  const pushed = (number, more) => pushedSale(number, [soldItem(1, 1, '30.00')], '30.00', more);
  const doubts = async () => (await api(pendingContract.sales, {})).lista;
  async function send(sales, files) {
    for (const step of ordered([() => till.send('sales', ...sales), () => till.upload(...files)])) await step();
  }

  test("is one sale, which the receipt's cancellation cancels", async () => {
    await send([pushed(501)], [sale(1)]);
    await send([pushed(501)], [sale(1)]);
    expect([await network.books(), await doubts()]).toMatchObject([{ sales: 1, salesAmount: '30.00' }, []]);
    await till.upload(cancellation(sale(1)));
    expect(await network.books()).toMatchObject({ salesAmount: '0.00' });
  });

  test('is paired once, among sales that are alike', async () => {
    await send([pushed(501), pushed(502)], [sale(1), sale(2), sale(3)]);
    expect(await network.books()).toMatchObject({ sales: 3, salesAmount: '90.00' });
  });

  test('gives its receipt up to the sale that turns out to have that key', async () => {
    await send([pushed(501)], [sale(1)]);
    await till.send('sales', pushed(502, { nfce: { chave: sale(1).key } }));
    expect(await network.texts('select venda_nota_id, chave is not null from vendas order by 1')).toEqual([
      '501 false',
      '502 true',
    ]);
    expect(await network.books()).toMatchObject({ salesAmount: '60.00' });
  });

  test.each([
    [true, '30.00'],
    [false, '60.00'],
  ])('an hour apart, is flagged until a person says whether they are one: %s', async (mesma, salesAmount) => {
    await send([pushed(501)], [sale(1, { issuedAt: '2026-03-10T10:00:00-03:00' })]);
    const [{ enviada, cupom }] = await doubts();
    const answer = { venda_id: enviada.venda_id, cupom_venda_id: cupom.venda_id, mesma };
    const elsewhere = await network.userWith('Gerente', [2]);
    expect(await network.refusalOf(() => elsewhere.api(pendingContract.settle, answer))).toMatchObject({ status: 404 });
    await api(pendingContract.settle, answer);
    await send([pushed(501)], [sale(1, { issuedAt: '2026-03-10T10:00:00-03:00' })]);
    expect([await network.books(), await doubts()]).toMatchObject([{ salesAmount }, []]);
  });
});
