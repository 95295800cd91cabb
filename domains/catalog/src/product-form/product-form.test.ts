import { addProducts, barcode, invoice, item, scriptedDialogs, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { pricesFeed } from '../feeds/catalogue-feeds.contract.ts';
import { productHistoryContract } from '../product-history/product-history.contract.ts';
import { relatedContract, tiersContract } from '../product-links/product-links.contract.ts';
import { productFormContract } from './product-form.contract.ts';
import { afterBarcode, afterMarkup, afterPackSize } from './product-prompts.ts';
import { BLANK_PRODUCT, cappedStores, productFormErrors, saveProduct, valuesOf } from './product-values.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, {});
});

const open = async (produto_id = 1, filial_id = 1) =>
  valuesOf(await network.api(productFormContract.read, { produto_id, filial_id }));
async function edit(changes, { api = network.api, saved } = {}) {
  const opened = saved ?? (await open());
  return (await saveProduct({ api }, { ...opened, ...changes }, opened)).values;
}
const inBranch = async (changes) => ({
  detalhes: (await open()).detalhes.map((store) => (store.filial_id === 2 ? { ...store, ...changes } : store)),
});
const salePrices = ({ detalhes }) => detalhes.map(({ prod_prvenda }) => prod_prvenda);

const NEW = {
  ...BLANK_PRODUCT,
  produto: 'Xarope',
  cod_barras: barcode(3),
  fornecedor_id: 1,
  categoria_id: 1,
  padrao_comissao_id: 2,
  cod_tributacao: 1,
  prod_prvenda: '20.00',
  prod_prcompra: '12.00',
};

test('a new product is sold everywhere, and found by any of its barcodes', async () => {
  await saveProduct(network, { ...NEW, outros_codigos: ['0012345678905'], ncm: '3004.90.99' }, BLANK_PRODUCT);
  expect(await open(3, 2)).toMatchObject({
    prod_prvenda: '20.00',
    prod_prcompra: '12.00',
    padrao_comissao_id: 2,
    ncm: '30049099',
  });
  expect((await network.api(productFormContract.checkBarcode, { cod_barras: '012345678905' })).lista).toMatchObject([
    { produto_id: 3 },
  ]);
});

test.each([
  [{ cod_barras: '' }, 'Por favor informe um código de barras!'],
  [{ cod_barras: `0${barcode(1)}` }, 'Código de barras já cadastrado!'],
  [{ prod_prvenda: '0.00' }, 'Por favor informe um preço de venda!'],
  [{ controle: 'C' }, 'Por favor informe uma lista para o psicotrópico!'],
  [{ controle: 'A', registro_ms: '123' }, 'Registro MS inválido'],
  [{ pmc: '19.00' }, 'Preço acima do PMC'],
  [{ prod_prcompra: '21.00' }, 'Preço abaixo do custo'],
])('%o is refused', async (changes, message) => {
  expect(
    (await network.refusalOf(() => saveProduct(network, { ...NEW, ...changes }, BLANK_PRODUCT))).message,
  ).toContain(message);
});

test('only an administrator with a reason passes the PMC, and the history keeps the reason', async () => {
  await edit({ pmc: '11.00' });
  const over = { prod_prvenda: '12.00', justificativa: 'Tabela nova' };
  const { api } = await network.userWith('Gerente');
  expect((await network.refusalOf(() => edit(over, { api }))).code).toBe('above-pmc');
  expect(productFormErrors({ ...(await open()), prod_prvenda: '12.00' }, await open())).toEqual({
    prod_prvenda: 'Acima do PMC',
  });

  await edit(over);
  expect((await network.api(productHistoryContract.prices, { produto_id: 1 })).lista[0]).toMatchObject({
    anterior: '10.00',
    novo: '12.00',
    usuario: 'Dona',
    motivo: expect.stringContaining('Tabela nova'),
  });
});

test('a store follows the central until it has its own price and promotion, and can go back', async () => {
  expect(salePrices(await edit({ prod_prvenda: '11.00' }))).toEqual(['11.00', '11.00']);
  await edit(await inBranch({ prod_prvenda: '9.00', promocao_pague: 2, promocao_leve: 3 }));
  expect(salePrices(await edit({ prod_prvenda: '12.00' }))).toEqual(['12.00', '9.00']);
  const { api } = await network.till(2);
  expect((await api(pricesFeed, {})).lista.find(({ produto_id }) => produto_id === 1)).toMatchObject({
    prod_prvenda: '9.00',
    promocao_leve: 3,
  });

  expect((await edit(await inBranch({ seguir_central: true }))).detalhes[1]).toMatchObject({
    prod_prvenda: '12.00',
    promocao_leve: 0,
    proprio: false,
  });
});

test("a field rule, and the user's stores, limit what a save may set", async () => {
  const { api } = await network.userWith('Gerente', [2]);
  expect((await network.refusalOf(() => edit({ prod_prvenda: '11.00' }, { api }))).status).toBe(403);
  await network.rows("insert into regras_campos values (2, 'prod_prpromocao', true)");
  const promotion = await inBranch({ promocao_vista: true });
  expect((await network.refusalOf(() => edit(promotion))).code).toBe('price-follows-central');
});

test('a save over a newer one is refused', async () => {
  const saved = await open();
  await edit({ produto: 'Outro nome' });
  expect((await network.refusalOf(() => edit({ ncm: '1' }, { saved }))).code).toBe('stale-version');
});

test.each([
  [{ inicio_promocao: '2026-03-01' }, 'Preencha a data de término da promoção'],
  [{ inicio_promocao: '2026-03-02', termino_promocao: '2026-03-01' }, 'Período de promoção inválido'],
  [{ promocao_pague: 3, promocao_leve: 3 }, 'Pague deve ser maior que zero e menor que Leve'],
])('the form and the server both refuse the promotion %o', async (terms, message) => {
  const changes = await inBranch(terms);
  expect(Object.values(productFormErrors({ ...(await open()), ...changes }, await open()))).toEqual([message]);
  expect((await network.refusalOf(() => edit(changes))).message).toBe(message);
});

test('an escalated discount must divide into whole cents', async () => {
  const add = (valor_pacote) => network.api(tiersContract.add, { produto_id: 1, quantidade: 3, valor_pacote });
  expect((await network.refusalOf(() => add('25.00'))).message).toContain('valor sugerido: R$ 24,99');
  await add('24.99');
  expect((await network.api(tiersContract.list, { produto_id: 1 })).lista).toMatchObject([
    { quantidade: 3, valor_pacote: '24.99' },
  ]);
});

const JANUARY = { promocao_permanente: false, inicio_promocao: '2026-01-01', termino_promocao: '2026-01-31' };
const tiersByStore = () =>
  Promise.all(
    [1, 2].map(async (storeId) => {
      const { lista } = await (await network.till(storeId)).api(pricesFeed, {});
      return lista.find(({ produto_id }) => produto_id === 1).escalonado.map(({ valor_pacote }) => valor_pacote);
    }),
  );

test.each([{ filial_id: 2 }, {}])("an escalated discount stays in its store's promotion, given %o", async (store) => {
  await edit(await inBranch(JANUARY));
  await network.api(tiersContract.add, { produto_id: 1, quantidade: 3, valor_pacote: '24.00', ...store });
  expect(await tiersByStore()).toEqual([[], ['24.00']]);
  await edit(await inBranch({ seguir_central: true }));
  expect(await tiersByStore()).toEqual([[], []]);
});

test('a period that was typed and not saved goes with its escalated discount', async () => {
  await network.api(tiersContract.add, {
    produto_id: 1,
    filial_id: 2,
    quantidade: 3,
    valor_pacote: '24.00',
    promocao: JANUARY,
  });
  expect((await open()).detalhes).toMatchObject([{ promocao_permanente: true }, JANUARY]);
  expect(await tiersByStore()).toEqual([[], ['24.00']]);
});

test("a store follows its central's escalated discounts until it changes them", async () => {
  const add = (quantidade, valor_pacote, filial_id) =>
    network.api(tiersContract.add, { produto_id: 1, quantidade, valor_pacote, filial_id });
  await add(2, '18.00', 1);
  await add(3, '24.00', 1);
  expect(await tiersByStore()).toEqual([
    ['18.00', '24.00'],
    ['18.00', '24.00'],
  ]);
  const remove = (more) => network.api(tiersContract.remove, { desconto_escalonado_id: 1, filial_id: 2, ...more });
  expect((await network.refusalOf(remove)).warnings).toMatchObject([{ code: 'leaves-central-promotion' }]);
  await remove({ avisos_aceitos: ['leaves-central-promotion'] });
  await add(4, '28.00', 2);
  expect(await tiersByStore()).toEqual([
    ['18.00', '24.00'],
    ['24.00', '28.00'],
  ]);
  expect((await network.refusalOf(() => add(5, '5.00', 1))).warnings).toMatchObject([{ code: 'below-cost' }]);
});

test("the central's promotion price does not run in the period of a store that has its own", async () => {
  await edit(await inBranch({ promocao_pague: 2, promocao_leve: 3 }));
  expect((await edit({ prod_prpromocao: '8.00' })).detalhes.map((store) => store.prod_prpromocao)).toEqual([
    '8.00',
    '0.00',
  ]);
});

test('the form names the stores that a price would hold at their ceilings, and one save may lift a cap and set a price', async () => {
  await network.rows("insert into tetos_cmed values (1, 2, 11, '2026-03-01', null, 10, null, false)");
  const values = await open();
  expect([values, { ...values, prod_prvenda: '12.00' }].map((each) => cappedStores(each, 1).length)).toEqual([0, 1]);
  expect(salePrices(await edit({ prod_prvenda: '12.00' }))).toEqual(['12.00', '11.00']);
  expect(salePrices(await edit({ pmc: '13.00', prod_prvenda: '11.50' }, { saved: await open(1, 2) }))).toEqual([
    '12.00',
    '11.50',
  ]);
});

test('two products are related both ways', async () => {
  await network.api(relatedContract.add, { produto_id: 1, produto_relacionado: 2 });
  expect((await network.api(relatedContract.list, { id: 2 })).lista).toMatchObject([{ produto: 'Produto 1' }]);
  await network.api(relatedContract.remove, { produto_id: 2, produto_id_relacionado: 1 });
  expect((await network.api(relatedContract.list, { id: 1 })).lista).toEqual([]);
});

test('a barcode that is taken is cleared, and one from an invoice fills a new product', async () => {
  await network.load([invoice(1, [item(5, 1, '4.00')])]);
  const dialogs = scriptedDialogs();
  const leave = (cod_barras) =>
    afterBarcode({ api: network.api, dialogs }, { ...BLANK_PRODUCT, cod_barras }, 'cod_barras');
  expect(await leave(barcode(2))).toEqual({ cod_barras: '' });
  expect(dialogs.said).toEqual(['Atenção | Código de barras já cadastrado! Ele é de Produto 2 (2).']);
  expect(await leave(barcode(5))).toMatchObject({ produto: 'PRODUTO 5' });
});

test('the pack size and the markup offer a price, which may be declined', async () => {
  const services = { dialogs: scriptedDialogs(true, true, false) };
  const values = { ...NEW, hospitalar: '3', markup: '50' };
  expect([
    await afterPackSize(services, values),
    await afterMarkup(services, values),
    await afterMarkup(services, values),
  ]).toEqual([{ prod_prvenda: '6.67' }, { prod_prvenda: '18.00' }, undefined]);
});
