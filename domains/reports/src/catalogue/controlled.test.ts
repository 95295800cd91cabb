import { adjustmentsContract, transfersContract } from '@webgestor/inventory/contract';
import { moveStock } from '@webgestor/inventory/server';
import { addProducts, barcode, invoice, item, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { reportsContract } from '../page/reports.contract.ts';

let network, api, till;

const EXPIRY = { A: '2026-06-01', B: '2027-01-01', C: '2026-05-01' };
const FIGURES = ['inicial', 'entradas', 'saidas', 'perdas', 'contagens', 'acertos', 'saldo'];

beforeEach(async () => {
  network = await startNetwork();
  ({ api } = network);
  await addProducts(network, { psicotropico: true, lista: 'B1' }, {});
  till = await openTill(network);
});

function receive(number, day, units, named = {}) {
  const batches = Object.entries(named).map(([name, quantity]) => ({
    number: name,
    quantity: String(quantity),
    madeOn: '2025-01-01',
    expiresOn: EXPIRY[name],
  }));
  const items = [item(1, units, '4.00', batches.length > 0 ? { batches } : {}), item(2, 1, '4.00')];
  return network.load([invoice(number, items, { issuedAt: `${day}T08:00:00-03:00` })], { lancar: true });
}

function sell(number, venda_data_hora, units, num_lote) {
  const lotes = num_lote && [{ num_lote, quantidade: String(units) }];
  return till.send(
    'sales',
    pushedSale(number, [soldItem(1, units, '10.00', { lotes })], `${units}0.00`, { venda_data_hora }),
  );
}

/** Each row as its store, its batch and FIGURES. */
async function balance(dataI, dataF) {
  const { lista } = await api(reportsContract.rows, { relatorio: 'controlados-por-lote', filtros: { dataI, dataF } });
  return lista.map((row) => [row.filial_id, row.num_lote, ...FIGURES.map((name) => Number(row[name]))]);
}

const thisQuarter = () => balance('2026-01-01', '2026-03-31');

test("last quarter's balance opens this one, whose balance is the stock", async () => {
  await receive(1, '2025-09-30', 4, { A: 4 });
  await receive(2, '2025-12-01', 20, { A: 6, B: 14 });
  await sell(1, '2025-12-31T23:59:00', 3);
  await sell(2, '2026-01-01T00:00:00', 2, 'B');
  await till.send('returns', {
    numero: 1,
    venda_nota_id: 2,
    data_hora: '2026-01-02T10:00:00',
    item: [{ cod_barras: barcode(1), quantidade: '1', valor: '10.00' }],
  });
  await sell(3, '2026-01-03T10:00:00', 5);
  await till.send('cancellations', { venda_nota_id: 3 });
  const ofB = { filial_id: 1, produto_id: 1, quantidade: '1', num_lote: 'B' };
  for (const motivo of ['avaria', 'devolucao']) await api(adjustmentsContract.post, { ...ofB, motivo });
  await api(transfersContract.send, { filial_id: 1, destino_id: 2, item: [{ produto_id: 1, quantidade: '4' }] });
  await api(transfersContract.receive, { transferencia_id: 1 });
  // The books have 14, and the count finds 13.
  const count = { kind: 'count', filial_id: 1, produto_id: 1, document: 'C1/1', line: 1, quantity: '13' };
  await network.run((work) => moveStock(work, { added: [{ ...count, at: work.now.toISOString() }] }));

  expect(await balance()).toEqual([
    [1, 'A', 4, 6, 3, 0, 0, 0, 7],
    [1, 'B', 0, 14, 0, 0, 0, 0, 14],
  ]);
  expect(await thisQuarter()).toEqual([
    [2, 'A', 0, 4, 0, 0, 0, 0, 4],
    [1, 'A', 7, 0, 4, 0, -1, 0, 2],
    [1, 'B', 14, 0, 3, 1, 0, 0, 10],
    [1, 'Sem lote', 0, 1, 0, 0, 0, 0, 1],
  ]);
  expect(await network.rows('select saldo::float from saldos where produto_id = 1 order by filial_id')).toEqual([
    { saldo: 13 },
    { saldo: 4 },
  ]);
  const filtros = { dataI: '2026-01-01', filial_id: [1] };
  const [whole] = (await api(reportsContract.rows, { relatorio: 'medicamentos-controlados', filtros })).lista;
  expect(FIGURES.flatMap((name) => (name in whole ? Number(whole[name]) : []))).toEqual([21, 1, 7, 1, -1, 13]);
});

test('what was sold with no stock is negative and has no batch, until goods arrive and settle it', async () => {
  await sell(1, '2025-12-20T10:00:00', 2);
  await receive(1, '2026-01-05', 20, { A: 20 });
  expect(await balance()).toEqual([[1, 'Sem lote', 0, 0, 2, 0, 0, 0, -2]]);
  expect(await thisQuarter()).toEqual([
    [1, 'A', 0, 20, 0, 0, 0, -2, 18],
    [1, 'Sem lote', -2, 0, 0, 0, 0, 2, 0],
  ]);

  // The invoice of what was sold turns up.
  await receive(2, '2025-12-10', 5, { C: 5 });
  expect(await balance()).toEqual([[1, 'C', 0, 5, 2, 0, 0, 0, 3]]);
  expect(await thisQuarter()).toEqual([
    [1, 'C', 3, 0, 0, 0, 0, 0, 3],
    [1, 'A', 0, 20, 0, 0, 0, 0, 20],
  ]);
});

test('stock with no batch goes last, and a sale keeps the batch that it names even if the store never had it', async () => {
  await receive(1, '2026-01-05', 10);
  await receive(2, '2026-01-06', 3, { A: 3 });
  await sell(1, '2026-01-07T10:00:00', 1, 'X');
  await sell(2, '2026-01-08T10:00:00', 4);
  expect(await thisQuarter()).toEqual([
    [1, 'A', 0, 3, 2, 0, 0, -1, 0],
    [1, 'X', 0, 0, 1, 0, 0, 1, 0],
    [1, 'Sem lote', 0, 10, 2, 0, 0, 0, 8],
  ]);
});
