import { needsAttention } from '@webgestor/analytics/contract';
import { mergeProducts } from '@webgestor/catalog/contract';
import { repricingContract } from '@webgestor/pricing/contract';
import { flyersContract } from '@webgestor/promotions/contract';
import { overchargesContract } from '@webgestor/sales/contract';
import { beforeEach, expect, test } from 'vitest';
import { productFormContract } from '../../domains/catalog/src/product-form/product-form.contract.ts';
import { addProducts, item, openTill, pushedSale, receipt, soldItem, startNetwork } from '../support/index.ts';

// From noon, product 1 sells at 19,99 and a flyer offers it at 14,99. Product 2 sells at 10,00, under a PMC of 11,00.
let network, till, number;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, { prod_prvenda: '19.99' }, {});
  await network.rows("update produtos set pmc = 11, pmc_em = '2026-03-01' where produto_id = 2");
  await network.api(flyersContract.create, {
    tabloide: { tabloid: 'Março', inicio_promocao: '2026-03-01', termino_promocao: '2026-03-15', estado: 'SP' },
    lojas: [{ filial_id: 1 }],
  });
  await network.api(flyersContract.addProduct, { tabloid_id: 1, produto_id: 1, preco_tabloid: '14.99' });
  network.clock.pass(10);
  [till, number] = [await openTill(network), 0];
});

async function sell(items, paid, more) {
  const sale = pushedSale((number += 1), items, paid, { venda_data_hora: '2026-03-10T12:05:00', ...more });
  expect(await till.send('sales', sale, sale)).toEqual(['carregado', 'repetido']);
}

const listed = async (api = network.api) =>
  (await api(overchargesContract.items, {})).lista.map((row) =>
    [row.produto, row.cobrado, row.devido, row.regra, row.acima_preco, row.acima_pmc].join('|'),
  );

test('sales over the price or the PMC are listed by store and day, and on the dashboard, until they are cancelled', async () => {
  await sell([soldItem(1, 2, '19.99'), soldItem(2, 1, '10.00')], '49.98');
  await network.load([receipt(9, [item(2, 3, '11.50')], { issuedAt: '2026-03-10T12:06:00-03:00' })]);
  expect(await listed()).toEqual([
    'Produto 2|34.50|30.00|Preço de venda|4.50|1.50',
    'Produto 1|39.98|29.98|Tabloide MARÇO|10.00|',
  ]);
  expect((await network.api(overchargesContract.days, {})).lista).toEqual([
    { dia: '2026-03-10', filial_id: 1, fantasia: 'Matriz', vendas: 2, acima_preco: '14.50', acima_pmc: '1.50' },
  ]);
  const { lista } = await network.api(needsAttention, {});
  expect(lista.filter(({ path }) => path.startsWith('cobrancas-acima'))).toMatchObject([
    {
      titulo: '1 item vendido acima do PMC',
      valor: '1.50',
      path: 'cobrancas-acima?de=2026-03-04&limite=pmc&ver=itens',
    },
    { titulo: '2 itens vendidos acima do preço', valor: '14.50' },
  ]);
  expect(await listed((await network.userWith('Gerente', [2])).api)).toEqual([]);
  await till.send('cancellations', { venda_nota_id: 1 });
  expect(await listed()).toHaveLength(1);
});

test('a sale that arrives late is held to the price of its moment, and one from before any price to none', async () => {
  await network.api(repricingContract.save, { filial_id: 1, produtos: [{ produto_id: 2, prod_prvenda: '8.00' }] });
  await network.api(flyersContract.changePrice, { tabloid_id: 1, produto_id: 1, preco_tabloid: '12.99' });
  await sell([soldItem(1, 1, '14.99'), soldItem(2, 1, '10.00')], '24.99');
  await sell([soldItem(1, 1, '50.00')], '50.00', { venda_data_hora: '2026-03-09T12:00:00' });
  await sell([soldItem(2, 1, '10.50')], '10.50');
  await sell([soldItem(2, 1, '10.00')], '10.00', { venda_data_hora: '2026-03-10T12:10:00' });
  expect(await listed()).toEqual([
    'Produto 2|10.00|8.00|Preço de venda|2.00|0.00',
    'Produto 2|10.50|10.00|Preço de venda|0.50|0.00',
  ]);
});

test("a pague/leve may be spread over lines, and a programme's price answers only to the PMC", async () => {
  await network.rows("insert into promocoes values (2, 1, true, null, null, 2, 3, 'V', false, false)");
  const unit = soldItem(2, 1, '10.00');
  await sell([unit, unit, { ...unit, itemvend_total: '0.00' }], '20.00');
  await sell([soldItem(2, 1, '10.90')], '10.90', { farmacia_popular: 'S' });
  expect(await listed()).toEqual([]);
  await sell([unit, unit, unit], '30.00');
  await sell([soldItem(2, 1, '12.00')], '12.00', { farmacia_popular: 'S' });
  expect(await listed()).toEqual(['Produto 2|30.00|20.00|Pague/leve|10.00|0.00', 'Produto 2|12.00|||0.00|1.00']);
});

test("a sale on credit may cost the crediário price, and an agreement's the sale price", async () => {
  await network.rows(`
    update precos set prod_prcrediario = 10.80 where produto_id = 2;
    insert into convenios (convenio) values ('Usina');
    insert into clientes (cliente, cli_data_cadastro, cli_limite) values ('Cliente', '2025-01-01', 500)`);
  const onCredit = (valor, more) => ({ cliente_id: 1, fpagtos: [{ forma: '05', valor }], ...more });
  await sell([soldItem(2, 1, '10.80')], '10.80', onCredit('10.80'));
  await sell([soldItem(1, 1, '19.99')], '19.99', onCredit('19.99', { convenio_id: 1 }));
  await sell([soldItem(1, 1, '21.00')], '21.00', onCredit('21.00', { convenio_id: 1 }));
  expect(await listed()).toEqual(['Produto 1|21.00|19.99|Preço de venda|1.01|']);
});

test('a late sale of a product that was since merged is not held to its twin', async () => {
  await network.api(mergeProducts, { duplicado_id: 1, produto_id: 2 });
  await sell([soldItem(1, 1, '14.99')], '14.99');
  expect(await listed()).toEqual([]);
});

test('a late sale at a capped store is held to the highest ceiling that it has had', async () => {
  const typeCeiling = async (pmc) => {
    const { produto } = await network.api(productFormContract.read, { produto_id: 1 });
    await network.api(productFormContract.update, { produto: { ...produto, pmc } });
    network.clock.pass(10);
  };
  for (const pmc of ['18.00', '17.00', '16.00']) await typeCeiling(pmc);
  till = await openTill(network, 2);
  await sell([soldItem(1, 1, '18.00')], '18.00', { venda_data_hora: '2026-03-10T12:15:00-03:00' });
  await sell([soldItem(1, 1, '19.99')], '19.99', { venda_data_hora: '2026-03-10T12:15:00-03:00' });
  expect(await listed()).toEqual(['Produto 1|19.99|18.00|Preço de venda|1.99|1.99']);
});
