import { searchEverything } from '@webgestor/contract';
import { cancellation, HEAD_OFFICE, invoice, item, receipt, startNetwork, SUPPLIER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { adjustmentsContract } from '../adjustments/adjustments.contract.ts';
import { transfersContract } from '../transfers/transfers.contract.ts';
import { expiryContract } from './expiry.contract.ts';

let network;
const batch = (number, quantity, expiresOn) => ({
  number,
  quantity: String(quantity),
  madeOn: '2025-01-01',
  expiresOn,
});

beforeEach(async () => {
  network = await startNetwork();
  const lines = [
    item(1, 38, '4.00', { pmc: '10.00', batches: [batch('A1', 28, '2026-04-09'), batch('B1', 10, '2026-08-01')] }),
    item(2, 3, '2.00', { batches: [batch('X9', 3, '2026-03-09')] }),
  ];
  // 18 sold in 90 days is 6 a month.
  await network.load([invoice(1, lines), receipt(1, [item(1, 18, '10.00')])], { lancar: true });
});

const listed = async (dias) => (await network.api(expiryContract.list, { dias })).lista.map(({ num_lote }) => num_lote);
const takeOut = (more) =>
  network.api(adjustmentsContract.post, { filial_id: 1, produto_id: 1, quantidade: '4', num_lote: 'B1', ...more });

test("the money at risk is the cost of what the store's pace will not sell in time", async () => {
  expect(await network.api(expiryContract.list, { dias: 30 })).toMatchObject({
    lista: [
      { num_lote: 'X9', dias: -1, em_risco: '3', valor_em_risco: '6.00' },
      { num_lote: 'A1', dias: 30, quantidade: '10', venda_mensal: '6', em_risco: '4', valor_em_risco: '16.00' },
    ],
    prazos: [
      { lotes: 1, valor_em_risco: '6.00' },
      { lotes: 2, valor_em_risco: '22.00' },
      {},
      {},
      { lotes: 3, valor_em_risco: '22.00' },
    ],
  });
  expect(await listed(0)).toEqual(['X9']);
});

test('a recalled batch is found in every store that holds it, and on the road', async () => {
  const send = (quantidade) =>
    network.api(transfersContract.send, {
      filial_id: 1,
      destino_id: 2,
      item: [{ produto_id: 1, quantidade, num_lote: 'B1' }],
    });
  await network.api(transfersContract.receive, await send('3'));
  await send('2');
  const { lista } = await (await network.userWith('Consulta', [2])).api(expiryContract.trace, { num_lote: 'b1' });
  expect(lista.map(({ filial_id, quantidade, em_transito }) => [filial_id, quantidade, em_transito])).toEqual([
    [2, '3', false],
    [2, '2', true],
    [1, '5', false],
  ]);
  expect((await network.api(searchEverything, { texto: 'lote b1' })).lista).toMatchObject([
    { path: 'validades?lote=B1' },
  ]);
});

test('a write-off takes its batch at the average cost, and its reversal puts it back', async () => {
  expect((await network.refusalOf(() => takeOut({ motivo: 'avaria', quantidade: '11' }))).code).toBe('batch-short');
  await takeOut({ motivo: 'vencimento', produto_id: 2, quantidade: '3', num_lote: null });
  expect(await listed(0)).toEqual([]);
  expect(await network.api(adjustmentsContract.list, { busca: 'x9' })).toMatchObject({
    valor: '6.00',
    lista: [{ num_lote: 'X9', estornado: false }],
  });
  expect(await network.books()).toMatchObject({ stockValue: '80.00' });

  await network.api(adjustmentsContract.reverse, { ajuste_id: 1 });
  await network.api(adjustmentsContract.reverse, { ajuste_id: 1 });
  expect(await listed(0)).toEqual(['X9']);
  expect(await network.books()).toMatchObject({ stockValue: '86.00' });
});

test('a return to the supplier does not leave again with its NF-e', async () => {
  await takeOut({ motivo: 'devolucao' });
  const note = invoice(9, [item(1, 4, '4.00', { cfop: '5202' })], {
    issuer: HEAD_OFFICE,
    recipient: SUPPLIER,
    issuedAt: '2026-03-10T13:00:00-03:00',
  });
  await network.load([note]);
  expect(await network.books()).toMatchObject({ stockQuantity: '19.0000' });
  const reverse = () => network.api(adjustmentsContract.reverse, { ajuste_id: 1 });
  expect((await network.refusalOf(reverse)).code).toBe('return-invoiced');
  await network.load([cancellation(note)]);
  await reverse();
  expect(await network.books()).toMatchObject({ stockQuantity: '23.0000' });
});

test('a mark-down is a promotion until a day, and says first who else gets it and when it is under cost', async () => {
  const mark = (more) =>
    network.api(expiryContract.markDown, {
      filial_id: 1,
      produto_id: 1,
      prod_prpromocao: '3.50',
      termino_promocao: '2026-04-09',
      ...more,
    });
  expect((await network.refusalOf(() => mark({ prod_prpromocao: '10.00' }))).code).toBe('not-lower');
  expect((await network.refusalOf(() => mark({ termino_promocao: '2026-03-09' }))).code).toBe('promotion-over');
  expect((await network.refusalOf(mark)).warnings).toMatchObject([{ code: 'below-cost' }]);
  expect((await network.refusalOf(() => mark({ avisos_aceitos: ['below-cost'] }))).message).toContain('Filial Manaus');

  await mark({ filial_id: 2, prod_prpromocao: '6.00' });
  await mark({ avisos_aceitos: ['below-cost'] });
  expect(
    await network.rows(`
      select prod_prpromocao, termino_promocao from precos_vigentes join promocoes_vigentes using (produto_id, filial_id)
      where produto_id = 1 order by filial_id`),
  ).toEqual(['3.50', '6.00'].map((prod_prpromocao) => ({ prod_prpromocao, termino_promocao: '2026-04-09' })));
});

test("a mark-down does not bring an ended promotion's quantity offers back", async () => {
  await network.rows(`
    insert into promocoes values (1, 1, false, '2026-01-01', '2026-01-31', 2, 3, 'V', false, false);
    insert into descontos_escalonados (produto_id, filial_id, quantidade, valor_pacote) values (1, 1, 2, 12)`);
  await network.api(expiryContract.markDown, {
    ...{ filial_id: 1, produto_id: 1, prod_prpromocao: '8.00', termino_promocao: '2026-04-09' },
    avisos_aceitos: ['promotion-inherited'],
  });
  expect(
    await network.rows('select promocao_leve, (select count(*) from descontos_escalonados) from promocoes'),
  ).toEqual([{ promocao_leve: 0, count: 0 }]);
});
