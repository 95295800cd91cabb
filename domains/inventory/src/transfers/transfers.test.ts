import { BRANCH, invoice, item, openTill, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { transfersContract, transfersFeed } from './transfers.contract.ts';

let network;
const batch = (number, quantity, expiresOn) => ({
  number,
  quantity: String(quantity),
  madeOn: '2025-01-01',
  expiresOn,
});

beforeEach(async () => {
  network = await startNetwork();
  const batches = [batch('A', 4, '2026-06-01'), batch('B', 6, '2027-01-01')];
  await network.load([invoice(1, [item(1, 10, '4.00', { batches }), item(2, 10, '2.00')])], { lancar: true });
});

const one = { transferencia_id: 1 };
const send = (lines = [{ produto_id: 1, quantidade: '5' }], more = {}) =>
  network.api(transfersContract.send, { filial_id: 1, destino_id: 2, item: lines, ...more });
const receive = ({ api } = network) => api(transfersContract.receive, one);
const read = async () => (await network.api(transfersContract.read, one)).lista[0];

async function shelves(product = 1) {
  await network.books();
  const rows = await network.rows(
    `select filial_id, saldo::float, saldo_valor from saldos where produto_id = ${product} and saldo <> 0 order by 1`,
  );
  return rows.map((row) => Object.values(row).join(' '));
}

test('goods leave with their earliest batches, are in transit, and arrive once at what they took from the sender', async () => {
  await send();
  expect(await shelves()).toEqual(['1 5 20.00']);
  expect(await network.api(transfersContract.list, { situacao: 'transito' })).toMatchObject({
    total: 1,
    em_transito: '20.00',
  });
  // A dearer invoice from before the dispatch turns up.
  await network.load([invoice(2, [item(1, 10, '8.00')])], { lancar: true });

  const answers = await Promise.all([receive(), receive()]);
  expect(answers.map(({ msg }) => msg).sort()).toEqual([
    'Esta transferência já estava recebida.',
    'Transferência recebida.',
  ]);
  expect(await shelves()).toEqual(['1 15 90.00', '2 5 30.00']);
  expect((await network.rows('select saldo_lotes from saldos where filial_id = 2'))[0].saldo_lotes).toEqual([
    { number: 'A', expiresOn: '2026-06-01', quantity: '4' },
    { number: 'B', expiresOn: '2027-01-01', quantity: '1' },
  ]);
  expect((await (await openTill(network, 2)).api(transfersFeed, {})).lista).toMatchObject([
    { situacao: 'recebida', valor: '30.00' },
  ]);
  expect((await network.refusalOf(() => network.api(transfersContract.cancel, one))).code).toBe('transfer-received');
  expect((await network.server.inject((await network.api(transfersContract.print, one)).path)).body).toMatch(/^%PDF/);
});

test('a cancelled transfer gives its goods back, and cannot be received', async () => {
  await send([{ produto_id: 1, quantidade: '2', num_lote: 'b' }]);
  expect((await read()).item[0].lotes).toEqual([{ num_lote: 'B', validade: '2027-01-01', quantidade: '2' }]);
  await network.api(transfersContract.cancel, one);
  expect(await shelves()).toEqual(['1 10 40.00']);
  expect((await network.refusalOf(receive)).code).toBe('transfer-cancelled');
});

test.each([
  ['same-store', undefined, { destino_id: 1 }],
  ['not-found', [{ produto_id: 9, quantidade: '1' }]],
  ['batch-short', [3, 2].map((units) => ({ produto_id: 1, quantidade: String(units), num_lote: 'A' }))],
  ['warnings', [{ produto_id: 1, quantidade: '11' }]],
])('a transfer is refused as %s', async (code, lines, more) => {
  expect((await network.refusalOf(() => send(lines, more))).code).toBe(code);
});

test('only the destination receives, only the sender cancels, and no third store sees it', async () => {
  await send();
  const [sender, recipient] = [await network.userWith('Gerente', [1]), await network.userWith('Gerente', [2])];
  expect((await network.refusalOf(() => receive(sender))).status).toBe(403);
  expect((await network.refusalOf(() => recipient.api(transfersContract.cancel, one))).status).toBe(403);
  const stranger = await network.userWith('Gerente', []);
  expect((await stranger.api(transfersContract.list, { loja: 1 })).total).toBe(0);
  await expect(stranger.api(transfersContract.read, one)).rejects.toMatchObject({ status: 404 });
  await receive(recipient);
});

test("one store's excess is suggested for another's shortage, less what is already on its way", async () => {
  // 12 sold in 90 days is 4 a month.
  await network.load([receipt(1, [item(2, 12, '5.00')], { issuer: BRANCH })]);
  const suggested = async () => (await network.api(transfersContract.suggestions, {})).lista;
  expect(await suggested()).toMatchObject([
    { origem_id: 1, destino_id: 2, valor: '8.00', item: [{ produto_id: 2, quantidade: '4' }] },
  ]);
  await send([{ produto_id: 2, quantidade: '3' }]);
  expect(await suggested()).toMatchObject([{ item: [{ quantidade: '1' }] }]);
  await network.rows('update produtos set prod_estminimo = 7');
  expect(await suggested()).toEqual([]);
});
