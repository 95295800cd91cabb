import { searchEverything } from '@webgestor/contract';
import { barcode, invoice, item, openTill, pushedSale, receipt, soldItem, startNetwork } from '@webgestor/testing';
import { beforeAll, expect, test } from 'vitest';
import { salesContract } from './look-up.contract.ts';

let network;
const xml = receipt(77, [item(1, 2, '10.00')]);

beforeAll(async () => {
  network = await startNetwork();
  await network.load([invoice(1, [item(1, 50, '4.00'), item(2, 50, '2.00')])], { lancar: true });
  await network.rows(
    "insert into vendedores (vendedor, cpf, senha_hash, filial_id) values ('Balcão', '12345678909', '', 1)",
  );
  const [head, branch] = [await openTill(network, 1), await openTill(network, 2)];
  const at = (time, more) => ({ venda_data_hora: `2026-03-${time}:00`, ...more });
  const one = (number, time) => pushedSale(number, [soldItem(1, 1, '10.00')], '10.00', at(time));
  const lines = [
    soldItem(1, 3, '10.00', { itemvend_total: '27.00', subsidio: '7.00' }),
    soldItem(2, 1, '5.00', { cancelado: 'S' }),
  ];
  await head.push(
    'sales',
    pushedSale(
      1,
      lines,
      '24.00',
      at('09T09:00', {
        frete: '4.00',
        vendedor_id: 1,
        nfce: { chave: xml.key, status: 'T' },
        pbm: { programa: 'Viver' },
      }),
    ),
    one(2, '09T23:30'),
    pushedSale(3, [soldItem(2, 1, '5.00')], '5.00', at('10T08:00', { cancelado: 'S' })),
  );
  // It is already the 10th in São Paulo.
  await branch.push('sales', one(1, '09T23:15'));
  const back = [{ cod_barras: barcode(1), quantidade: '1', valor: '9.00' }];
  await head.push('returns', { numero: 1, venda_nota_id: 1, data_hora: '2026-03-10T10:00:00', item: back });
});

const list = (filter, { api } = network) => api(salesContract.list, { pagina: 1, ...filter });
const names = async (filter, user) =>
  (await list(filter, user)).lista.map((sale) => `${sale.filial_id}/${sale.venda_nota_id}`);

test('the latest sales come first, a page at a time, or else in the order asked for', async () => {
  expect(await names({})).toEqual(['1/3', '2/1', '1/2', '1/1']);
  expect(await names({ pagina: 2, porPagina: 3 })).toEqual(['1/1']);
  expect(await names({ order_sort: 'ASC', porPagina: 3 })).toEqual(['1/1', '1/2', '2/1']);
  expect(await names({ order_field: 'fantasia', order_sort: 'asc', porPagina: 2 })).toEqual(['2/1', '1/3']);
  expect(await names({ order_field: 'fantasia', produto_id: 1 })).toEqual(['1/2', '1/1', '2/1']);
});

test.each([
  [{ venda_nota_id: '1' }, ['2/1', '1/1']],
  [{ venda_nota_id: '', nf_id: '0077' }, ['1/1']],
  [{ produto_id: 2 }, ['1/3']],
  [{ vendedor_id: 1 }, ['1/1']],
  [{ filial_id: 2 }, ['2/1']],
  [{ caixa_id: 20260310 }, ['1/3']],
  [{ data_inicio: '2026-03-09', data_final: '2026-03-09' }, ['2/1', '1/2', '1/1']],
  [{ data_inicio: '2026-03-11', data_final: '' }, []],
])('the filter %j finds %j', async (filter, found) => {
  expect(await names(filter)).toEqual(found);
  expect((await list(filter)).total).toBe(found.length);
});

test('the totals leave cancelled sales out, and take returns off their own day', async () => {
  expect((await list({})).totais).toEqual({ venda_total: '47.00', devolucoes: '9.00', receita: '38.00' });
  expect((await list({ data_inicio: '2026-03-10' })).totais).toEqual({
    venda_total: '0.00',
    devolucoes: '9.00',
    receita: '-9.00',
  });
  expect((await list({ vendedor_id: 1 })).totais).toEqual({ venda_total: '27.00', devolucoes: null, receita: null });
});

test('a sale shows its lines, struck ones too, its receipt and how its total came about', async () => {
  const { lista } = await network.api(salesContract.read, { venda_nota_id: 1, filial_id: 1 });
  expect(lista).toMatchObject([
    {
      vendedor: 'Balcão',
      nfce: [{ status: 'T', nf_id: '77', chave: xml.key }],
      item: [
        { itemvend_prtabela: '10.00', itemvend_prvenda: '9.00', itemvend_total: '27.00', cancelado: 'Não' },
        { produto_id: 2, cancelado: 'Sim' },
      ],
      total_tabela: '30.00',
      desconto: '3.00',
      venda_total: '27.00',
      subsidio: '7.00',
      frete: '4.00',
      venda_recebido: '24.00',
      valor_devolucao: '9.00',
      total_liquido: '15.00',
      pbm: { programa: 'Viver' },
      fpagtos: [{ tipo_pagamento: 'Dinheiro', valor: '24.00' }],
    },
  ]);
});

test("a user sees only their own stores' sales and sellers", async () => {
  const manager = await network.userWith('Gerente', [2]);
  expect(await names({}, manager)).toEqual(['2/1']);
  expect((await list({}, manager)).lista[0].vendedor).toBe('Não informado');
  expect((await manager.api(salesContract.sellers, {})).lista).toEqual([]);
  await expect(manager.api(salesContract.read, { venda_id: 1 })).rejects.toMatchObject({ status: 404 });
});

test('Ctrl+K finds a sale by its receipt’s number or key', async () => {
  for (const texto of ['77', xml.key]) {
    const { lista } = await network.api(searchEverything, { texto });
    expect(lista).toContainEqual(expect.objectContaining({ titulo: 'Venda 1', path: 'vendas?registro=1' }));
  }
});
