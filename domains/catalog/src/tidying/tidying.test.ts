import {
  addProducts,
  barcode,
  csv,
  HEAD_OFFICE,
  invoice,
  item,
  receipt,
  recordHistory,
  startNetwork,
} from '@webgestor/testing';
import { expect, test } from 'vitest';
import { productFormContract } from '../product-form/product-form.contract.ts';
import { productHistoryContract } from '../product-history/product-history.contract.ts';
import { productSheet } from '../product-sheet/product-sheet.contract.ts';
import { productsContract } from '../products/products.contract.ts';
import { assignProducts, mergeProducts, previewAssignment, previewMerge } from './tidying.contract.ts';

test('a sale under a duplicate takes its cost from the purchase of its twin', async () => {
  const network = await startNetwork();
  await network.load([invoice(1, [item(1, 10, '3.00')])], { lancar: true });
  await network.load([receipt(1, [item(2, 4, '5.00')])]);
  await network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 });

  expect(await network.books()).toMatchObject({ costOfSales: '12.00', stockQuantity: '6.0000', stockValue: '18.00' });
  expect((await network.api(productsContract.list, { produto: barcode(2) })).produtos).toMatchObject([
    { produto_id: 1 },
  ]);
  expect((await network.refusalOf(() => network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 }))).status).toBe(
    404,
  );
});

test('all that a filter matches gets a category, and leaves the review list', async () => {
  const network = await startNetwork();
  await addProducts(network, { revisar: true, categoria_id: null }, {}, { revisar: true, categoria_id: null });
  expect((await network.api(assignProducts, { form: { revisar: true }, categoria_id: 5, revisado: true })).msg).toBe(
    '2 produtos alterados.',
  );
  expect((await network.api(productsContract.list, { revisar: true })).total).toBe(0);
  expect((await network.api(productsContract.list, { categoria_id: 5 })).total).toBe(2);
});

const read = async ({ api }, produto_id) => (await api(productFormContract.read, { produto_id })).produto;
const sheet = ({ api }, ...lines) => api(productSheet.load, { arquivo: csv(...lines) });
const history = (network, id) => recordHistory(network, 'produtos', id);

test('a bulk edit shows old, new and count, sets what a sheet can, and reaches each Histórico', async () => {
  const network = await startNetwork();
  await addProducts(network, {}, { antimicrobiano: true }, {});
  await network.rows("insert into substancias (substancia) values ('Clonazepam')");
  const edit = { produtos: [1, 2], controle: 'B1', substancia_id: 1, prod_lista: '+', uso_continuo: true, ncm: '' };
  const more = { farmacia_popular: true, padrao_comissao_id: 3, atualizar_preco: false };
  expect(
    (await network.api(previewAssignment, { produtos: [1, 2], controle: 'A', ...more })).lista.map(Object.values),
  ).toEqual([
    ['Antimicrobiano', 'Não', 'Sim', 1],
    ['Atualizar preço pela nota', 'Sim', 'Não', 2],
    ['Benefício', 'Em branco', 'Farmácia Popular', 2],
    [`Padrão de comissão em ${HEAD_OFFICE.tradeName}`, 'Sem comissão', 'Incentivo', 2],
  ]);

  await network.api(assignProducts, { ...edit, ...more });
  expect(await read(network, 2)).toMatchObject({
    controle: 'C',
    antimicrobiano: false,
    lista: 'B1',
    prod_lista: '+',
    uso_continuo: true,
    beneficio_id: 1,
    padrao_comissao_id: 3,
    atualizar_preco: false,
    categoria_id: 2,
  });
  expect(await read(network, 3)).toMatchObject({ controle: '', atualizar_preco: true });
  expect(await network.rows('select produto_id from produto_substancias')).toHaveLength(2);
  expect(await history(network, '1')).toMatchObject([{ antes: { lista: null }, depois: { lista: 'B1' } }]);

  const { api } = await network.userWith('Gerente', [2]);
  expect((await network.refusalOf(() => api(assignProducts, { produtos: [3], padrao_comissao_id: 3 }))).status).toBe(
    403,
  );
});

test('the twin gains what it lacks and keeps what it has, as the preview said, with both histories', async () => {
  const network = await startNetwork();
  await sheet(
    network,
    'Código;Produto;Preço;Lista de controle;NCM;CST PIS;Tributação;Monofásico;Promoção;Fim da promoção;Comissão;PMC',
    '1;Clonazepam;10,00;;30049099;;;;;;;',
    '2;Clonazepam 2mg;12,00;B1;30049064;04;Isento;S;9,00;31/03/2026;3;15,00',
  );
  const pair = { duplicado_id: 2, produto_id: 1 };
  const { lista } = await network.api(previewMerge, pair);
  expect(
    lista.filter(({ conflito }) => conflito).map(({ campo, duplicado, produto }) => [campo, duplicado, produto]),
  ).toEqual([
    ['Tipo de preço', 'Monitorado', 'Liberado'],
    ['NCM', '30049064', '30049099'],
    ['Preço de venda', 'R$\u00a012,00', 'R$\u00a010,00'],
  ]);

  await network.api(mergeProducts, pair);
  const { produto, detalhes } = await network.api(productFormContract.read, { produto_id: 1 });
  expect(produto).toMatchObject({
    produto: 'Clonazepam',
    prod_prvenda: '10.00',
    ncm: '30049099',
    controle: 'C',
    lista: 'B1',
    cst_pis: '04',
    cod_tributacao: 3,
    tributacao_monofasica: true,
    padrao_comissao_id: 3,
    pmc: '15.00',
  });
  expect(detalhes[1]).toMatchObject({ prod_prpromocao: '9.00', termino_promocao: '2026-03-31' });
  const prices = (await network.api(productHistoryContract.prices, { produto_id: 1 })).lista;
  expect(prices.map(({ novo, motivo }) => `${novo} ${motivo}`)).toEqual([
    '9.00 Unificação do produto 2',
    '9.00 No duplicado 2: Planilha de produtos',
    '10.00 Planilha de produtos',
    '12.00 No duplicado 2: Planilha de produtos',
  ]);
  expect((await history(network, '1')).map(({ acao, registro }) => `${acao} ${registro}`)).toEqual([
    'unificar 1',
    'excluir 2',
    'importar 2',
    'importar 1',
  ]);
});

test('an antimicrobial does not become psychotropic too, and that is a conflict', async () => {
  const network = await startNetwork();
  await addProducts(network, { antimicrobiano: true }, { psicotropico: true, lista: 'B1' });
  const pair = { duplicado_id: 2, produto_id: 1 };
  expect((await network.api(previewMerge, pair)).lista).toMatchObject([
    { campo: 'Psicotrópico', conflito: true },
    { campo: 'Lista de controle', conflito: true },
  ]);
  await network.api(mergeProducts, pair);
  expect(await read(network, 1)).toMatchObject({ controle: 'A', lista: null });
});

test("the old system's sheet, sent again after a merge, keeps the stock of both", async () => {
  const network = await startNetwork();
  await sheet(network, 'Código;Produto;Preço;Estoque;Custo', '1;Luva;2,00;5;1,00', '2;Luva látex;2,00;3;1,00');
  await network.api(mergeProducts, { duplicado_id: 2, produto_id: 1 });
  await sheet(network, 'Código;Produto;Preço;Estoque;Custo', '1;Luva;2,00;5;1,00', '2;Luva látex;2,00;3;1,00');
  expect(await network.books()).toMatchObject({ stockQuantity: '8.0000', stockValue: '8.00' });
});
