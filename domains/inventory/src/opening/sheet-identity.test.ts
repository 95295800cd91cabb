import { productSheet } from '@webgestor/catalog/contract';
import { barcode, csv, item, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { stockSheet } from './opening-stock.contract.ts';

let network;
beforeEach(async () => (network = await startNetwork()));

const HEAD = 'Código;EAN;Descrição;Fabricante;Preço;Estoque;Custo;Lote;Validade';
const send = (kind, rows, more, api = network.api) => api(kind.load, { arquivo: csv(HEAD, ...rows), ...more });
const balances = async () =>
  (
    await network.rows(
      'select coalesce(sum(saldo), 0)::integer as saldo from produtos left join saldos using (produto_id) group by produto_id order by produto_id',
    )
  ).map(({ saldo }) => saldo);
const [A, B] = [barcode(1), barcode(2)];
const pair = (first, second) => [`${first};1,00;100;0,40;;`, `${second};50;0,60;;`];

test.each([
  ['two codes', pair('1;;Seringa;', '2;;Seringa;;1,50'), [100, 50]],
  ['two barcodes', pair(`;${A};Seringa;`, `;${B};Seringa;;1,50`), [100, 50]],
  ['two makers', pair(';;Seringa;Ipê', ';;Seringa;Jatobá;1,50'), [100, 50]],
  ['a code and none', pair('1;;Seringa;', ';;Seringa;;1,50'), [100, 50]],
  ['two codes, one with no price', pair('1;;Seringa;', '2;;Seringa;;'), [100]],
  ['a barcode with no price, and none', pair(';;Seringa;', `;${B};Seringa;;`), [100]],
  ['two makers, one with no price', pair(';;Seringa;Ipê', ';;Seringa;Jatobá;'), [100]],
  ['one code and two names', pair('1;;Seringa 5ml;', '1;;Seringa 10ml;;1,50'), [100]],
  ['one code and two makers', pair('1;;Seringa;Ipê', '1;;Seringa;Jatobá;1,50'), [100]],
  ['one code and two barcodes', pair(`1;${A};Seringa;`, `1;${B};Seringa;;1,50`), [100]],
  ['one barcode and two codes', pair(`1;${A};Seringa;`, `2;${A};Seringa;;1,50`), [100]],
  ['nothing to tell them apart', pair(';;Seringa;', ';;Seringa;;1,00'), [0]],
  ['one line twice', [`1;${A};Seringa;;1,00;100;0,40;;`, `1;${A};Seringa;;1,00;100;0,40;;`], [100]],
  ['two batches', ['1;;Seringa;;1,00;100;0,40;L1;', '1;;Seringa;;1,00;50;0,60;L2;'], [150]],
  ['two batches, one unreadable', ['1;;Seringa;;1,00;100;0,40;L1;', '1;;Seringa;;1,00;5O;0,60;L2;'], [0]],
  ['two batches, one with a bad cost', ['1;;Seringa;;1,00;100;0,40;L1;', '1;;Seringa;;1,00;50;x;L2;'], [0]],
])('100 and 50 syringes with %s, as products, as stock and as products again', async (_case, rows, expected) => {
  for (const [kind, more] of [[productSheet], [stockSheet, { data: '2026-03-01' }], [productSheet]]) {
    await send(kind, rows, more);
    expect(await balances()).toEqual(expected);
  }
  await network.books();
});

test('a repeated code is named, and a code does not win over a plainly different name', async () => {
  const { linhas } = await send(productSheet, ['7;;Gaze;;1,00;;;;', '7;;Luva;;2,00;;;;']);
  expect(linhas[1]).toMatchObject({
    situacao: 'recusado',
    msg: expect.stringContaining('O código 7 já está na linha 2'),
  });
  for (const kind of [productSheet, stockSheet])
    expect((await send(kind, ['7;;Luva;;2,00;5;;;'])).linhas).toMatchObject([
      { msg: 'O código 7 é de outro produto: Gaze.' },
    ]);
  expect((await send(productSheet, ['7;;Gaze estéril;;1,00;;;;'])).totais.alterado).toBe(1);
});

test('a name that two products have finds neither, and a code that lost its zeros finds its own', async () => {
  await send(productSheet, ['001;;Luva;;1,00;;;;', '002;;Luva;;2,00;;;;']);
  expect((await send(stockSheet, [';;Luva;;;5;;;'])).linhas[0].msg).toContain('Há 2 produtos com este nome');
  await send(stockSheet, ['2;;Luva;;;5;;;']);
  expect(await balances()).toEqual([0, 5]);
});

test("our own export's ids are not taken for the old system's codes", async () => {
  await send(productSheet, ['2;;Luva P;;1,00;;;;', '1;;Luva M;;2,00;;;;']);
  const arquivo = csv('Código;Produto;Pr. Venda;Código no WebGestor', '1;Luva P;1,10;1', '2;Luva M;2,00;2');
  expect((await network.api(productSheet.load, { arquivo })).linhas).toMatchObject([
    { situacao: 'alterado', msg: 'Preço de venda: R$\u00a01,00 → R$\u00a01,10' },
    { situacao: 'igual' },
  ]);
});

test('an expiry with no batch is kept, each apart', async () => {
  await send(productSheet, ['1;;Soro;;5,00;3;2,00;;06/2028', '1;;Soro;;5,00;4;2,00;;31/01/2027']);
  expect((await network.rows('select saldo_lotes from saldos'))[0].saldo_lotes).toMatchObject([
    { expiresOn: '2027-01-31', quantity: '4' },
    { expiresOn: '2028-06-30', quantity: '3' },
  ]);
});

test('a later sheet of prices leaves alone the stock that has moved since', async () => {
  await send(productSheet, [`1;${A};Soro;;10,00;10;3,00;;`], { data: '2026-03-01' });
  await network.load([receipt(1, [item(1, 4, '10.00')])]);
  const { linhas } = await send(productSheet, [`1;${A};Soro;;11,00;6;3,00;;`]);
  expect(linhas).toMatchObject([{ situacao: 'alterado', msg: expect.stringContaining('estoque ignorado') }]);
  expect(await network.books()).toMatchObject({ stockQuantity: '6.0000', stockValue: '18.00' });
});

test('stock takes its own permission, and an absurd figure costs only itself', async () => {
  const { api } = await network.userWith('Compras');
  expect((await send(productSheet, ['1;;Soro;;5,00;3;2,00;;'], {}, api)).avisos.join()).toContain(
    'O estoque ficou de fora',
  );
  await send(productSheet, ['2;;Gaze;;5,00;999999999;999999;;', '3;;Luva;;5,00;2;1,00;;', '4;;Touca;;5,00;-3;1,00;;']);
  expect(await balances()).toEqual([0, 0, 2, 0]);
});
