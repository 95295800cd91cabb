import { openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';

let network, till;
beforeEach(async () => {
  network = await startNetwork();
  till = await openTill(network);
});

const client = { cliente: 'Cliente', cli_cpf: '123.456.789-09' };

test('a pushed client is told its id, the same from any store, and a bad one stops no other', async () => {
  expect(
    await till.push('clients', { cliente: 'Errado', cli_cpf: '111' }, client, { cliente: 'Sem documento' }),
  ).toMatchObject([
    { situacao: 'recusado', msg: 'Por favor digite um CPF válido!' },
    { situacao: 'carregado', cliente_id: 1 },
    { situacao: 'recusado', msg: 'Informe cli_cpf ou integracao_id.' },
  ]);
  expect(await (await openTill(network, 2)).push('clients', client)).toMatchObject([
    { situacao: 'repetido', cliente_id: 1 },
  ]);
});

test("a payment lowers the client's debt once, never below zero, and has a register to be in", async () => {
  await till.push('clients', client);
  await till.push(
    'sales',
    pushedSale(1, [soldItem(1, 3, '10.00')], '0', {
      cliente_id: 1,
      caixa_id: 1,
      fpagtos: [{ forma: '05', valor: '30.00' }],
    }),
  );
  const paid = { numero: 1, data_hora: '2026-03-10T11:00:00', cliente_id: 1, forma: '17', valor: '20.00' };
  const results = await till.push(
    'payments',
    paid,
    paid,
    { ...paid, valor: '5.00' },
    { ...paid, numero: 2 },
    { ...paid, numero: 3, cliente_id: 9 },
  );
  expect(results.map(({ situacao, tipo }) => tipo ?? situacao)).toEqual([
    'carregado',
    'repetido',
    'conflict',
    'overpayment',
    'unknown-reference',
  ]);
  expect(await network.rows('select sum(saldo) as debt from debitos')).toEqual([{ debt: '10.00' }]);
  expect(await network.rows('select caixa_id from caixas order by 1')).toEqual([
    { caixa_id: 1 },
    { caixa_id: 20260310 },
  ]);
  await network.books();
});

test('a till that has not heard of a merge sells the product that was kept', async () => {
  await till.push('sales', pushedSale(1, [soldItem(1, 1, '10.00')], '10.00'));
  await network.rows('insert into fusoes_produtos (antigo_id, produto_id) values (40, 1)');
  const line = { produto_id: 40, itemvend_quant: '1', itemvend_prtabela: '10.00' };
  expect(await till.send('sales', pushedSale(2, [line], '10.00'))).toEqual(['carregado']);
  expect(await network.rows('select produto_id from itens_venda')).toEqual([{ produto_id: 1 }, { produto_id: 1 }]);
});

test("selling a kit's components lowers its balance, and cancelling the sale gives it back", async () => {
  await till.push('sales', pushedSale(1, [soldItem(1, 1, '10.00')], '10.00'));
  await network.rows("insert into kits (kit_nome, kit_saldo, kit_ativo) values ('Dupla', 5, true)");
  await network.rows('insert into itens_kit values (1, 1, 1, 2, 9, 10)');
  await till.push('sales', pushedSale(2, [soldItem(1, 4, '9.00', { kit_id: 1 })], '36.00'));
  expect(await network.rows('select kit_saldo from kits')).toEqual([{ kit_saldo: 3 }]);
  await till.push('cancellations', { venda_nota_id: 2 });
  expect(await network.rows('select kit_saldo from kits')).toEqual([{ kit_saldo: 5 }]);
});
