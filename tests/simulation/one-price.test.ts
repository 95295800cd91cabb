import { needsAttention } from '@webgestor/analytics/contract';
import { completeTaxId } from '@webgestor/core';
import { cmedContract, repricingContract } from '@webgestor/pricing/contract';
import { campaignsFeed, checkPrice, flyersContract, flyersFeed } from '@webgestor/promotions/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { overchargesContract } from '@webgestor/sales/contract';
import { downloadPriceFile, priceCentrals, storesContract } from '@webgestor/stores/contract';
import { expect, test } from 'vitest';
import { pricesFeed } from '../../domains/catalog/src/feeds/catalogue-feeds.contract.ts';
import { priceFileFeed } from '../../domains/integration/src/price-file/price-file.contract.ts';
import { ecommerceContract, ecommerceFeed } from '../../domains/pricing/src/ecommerce/ecommerce.contract.ts';
import { addProducts, openTill, pushedSale, soldItem, startNetwork } from '../support/index.ts';
import { applyChange, drawChanges } from './price-changes.ts';
import { clockOf, COST, money, PriceModel, PRODUCTS, SHELVES, STORES } from './price-model.ts';

// Prices, ceilings, offers and the clock change at random. After each change, every door that states a price must give
// the model's. In the usual seed every kind of offer wins at some point, and `PRICES_SEEDS=1,2,3` draws other chains.
const SEEDS = (process.env.PRICES_SEEDS ?? '6').split(',').map(Number);
const CHANGES = 45;

async function foundChain() {
  const network = await startNetwork();
  const { api } = network;
  await network.rows("update filiais set estado = 'AM', fuso = 'America/Manaus' where filial_id = 2");
  for (const { id, estado } of STORES.slice(2))
    await api(storesContract.create, { fantasia: `Loja ${id}`, cnpj: completeTaxId(`4000000${id}0001`), estado });
  const { central_id } = await api(priceCentrals.create, { central: 'Leste', filial_id: 3 });
  for (const filial_id of [3, 4]) {
    const [store] = (await api(storesContract.read, { filial_id })).lista;
    await api(storesContract.update, { ...store, central_id });
  }
  await addProducts(network, ...PRODUCTS.map(() => ({ custo_informado: money(COST) })));
  for (const { id } of STORES)
    await api(ecommerceContract.saveCategory, {
      tipo_preco: 1,
      filial_id: id,
      categoria_id: 2,
      integra_promocao: true,
    });
  return network;
}

/** A store's copy of a feed, which only ever hears of what changed. */
function follow({ api }, feed) {
  const records = new Map();
  let cursor = 0;
  return async () => {
    const page = await api(feed, { cursor });
    cursor = page.cursor;
    for (const row of page.lista) records.set(row[feed.idField], row);
    for (const id of page.excluidos) records.delete(id);
    return records;
  };
}

/** What a till that knows only a promotion price and its days would charge. */
function onSimpleTill({ prod_prvenda, prod_prpromocao, inicio_promocao, termino_promocao }, day) {
  const runs = Number(prod_prpromocao) > 0 && (!inicio_promocao || (inicio_promocao <= day && day <= termino_promocao));
  return runs ? prod_prpromocao : prod_prvenda;
}

/** What a till on the store API would charge for three units. */
function onFullTill(row, flyers, campaigns, { day, minute, weekday }) {
  const runs = row.promocao_permanente || (row.inicio_promocao <= day && day <= row.termino_promocao);
  const priceIn = ({ itens }) => itens.find(({ produto_id }) => produto_id === row.produto_id);
  const today = ['domingo', 'segunda', 'terca', 'quarta', 'quinta', 'sexta', 'sabado'][weekday];
  const units = [
    row.prod_prvenda,
    ...(runs ? [row.prod_prpromocao, ...row.escalonado.map((tier) => tier.valor_pacote / tier.quantidade)] : []),
    ...flyers
      .filter((each) => each.inicio_promocao <= day && day <= each.termino_promocao)
      .map((each) => priceIn(each)?.preco_tabloid),
    ...campaigns
      .filter((each) => each[today] && day <= each.data_encerramento)
      .filter((each) => each.horario_inicio <= minute && minute <= each.horario_fim)
      .map((each) => priceIn(each)?.valor),
  ];
  const totals = [...units.map((unit) => 3 * unit), runs && row.promocao_pague * row.prod_prvenda];
  return Math.min(...totals.filter(Boolean)).toFixed(2);
}

async function downloadedRows({ api, server }, filial_id) {
  const { path } = await api(downloadPriceFile, { filial_id });
  const lines = (await server.inject(path)).body.trim().split('\r\n').slice(1);
  const isoDay = (day) => day.split('/').reverse().join('-');
  return lines.map((line) => {
    const [prod_prvenda, prod_prpromocao, from, to] = line.replaceAll(',', '.').split(';').slice(4);
    return { prod_prvenda, prod_prpromocao, inicio_promocao: isoDay(from), termino_promocao: isoDay(to) };
  });
}

const reportRows = async ({ api }, relatorio, filtros = {}) =>
  (await api(reportsContract.rows, { relatorio, filtros, porPagina: 100 })).lista;

const online = ({ venda_ecommerce, promocao_ecommerce }) =>
  Number(promocao_ecommerce) > 0 ? promocao_ecommerce : venda_ecommerce;

async function statedPrices(network, { store, feeds }) {
  const { api } = network;
  const filial_id = store.id;
  const clock = clockOf(store, network.clock.now);
  const check = (quantidade) =>
    Promise.all(
      PRODUCTS.map(async (produto_id) => (await api(checkPrice, { produto_id, filial_id, quantidade })).total),
    );
  const inOrder = async (pull) => [...(await pull())].sort(([a], [b]) => a - b).map(([, row]) => row);
  const [flyers, campaigns] = [await inOrder(feeds.flyers), await inOrder(feeds.campaigns)];
  const listed = await reportRows(network, 'lista-de-precos', { filial_id: [filial_id] });
  return {
    one: {
      check: await check('1'),
      agent: (await inOrder(feeds.file)).map((row) => onSimpleTill(row, clock.day)),
      file: (await downloadedRows(network, filial_id)).map((row) => onSimpleTill(row, clock.day)),
      shopFeed: (await inOrder(feeds.shop)).map(({ precos }) => online(precos[0])),
      shop: (await api(ecommerceContract.products, { filial_id: [filial_id] })).lista.map(online),
      list: listed.map(({ venda, promocao }) => promocao ?? venda),
    },
    three: {
      check: await check('3'),
      feeds: (await inOrder(feeds.prices)).map((row) => onFullTill(row, flyers, campaigns, clock)),
    },
  };
}

async function expectPrices(network, model, till) {
  const { one, three } = await statedPrices(network, till);
  for (const [doors, quantity] of [
    [one, 1],
    [three, 3],
  ]) {
    const right = PRODUCTS.map((product) => money(model.total({ ...till, product }, network.clock.now, quantity)));
    expect(doors).toEqual(Object.fromEntries(Object.keys(doors).map((door) => [door, right])));
  }
}

/** A clerk hangs every label that the report lists since the last look. The shelf must then be right. */
async function expectLabels(network, model, till, lastLook) {
  const period = { dataI: clockOf(till.store, lastLook).day, dataF: clockOf(till.store, network.clock.now).day };
  for (const { produto, venda, promocao } of await reportRows(network, 'etiquetas', {
    ...period,
    filial_id: [till.store.id],
  }))
    till.labels[produto.at(-1) - 1] = promocao ?? venda;
  expect(till.labels).toEqual(
    PRODUCTS.map((product) => money(model.total({ ...till, product }, network.clock.now, 1))),
  );
}

async function expectFaults(network, model) {
  const { api, clock } = network;
  const attention = (await api(needsAttention, {})).lista;
  const report = await reportRows(network, 'abaixo-do-custo-ou-acima-do-pmc');
  const names = new Map((await network.rows('select fantasia, filial_id from filiais')).map(Object.values));
  for (const [fault, assunto, option, words] of [
    ['above', 'acima_do_pmc', 'acima_pmc', 'Acima do PMC'],
    ['below', 'abaixo_do_custo', 'abaixo_custo', 'Abaixo do custo'],
  ]) {
    const faulty = SHELVES.filter((shelf) => model.faults(shelf, clock.now)[fault]);
    const right = faulty.map(({ store, product }) => `${store.id}/${product}`);
    const filtered = [];
    for (const { id } of STORES) {
      const { retorno } = await api(repricingContract.products, {
        filial_id: id,
        filtros: [],
        opcoes: { [option]: true },
      });
      filtered.push(...retorno.map(({ produto_id }) => `${id}/${produto_id}`));
    }
    // Tabela CMED opens on every store, and repricing on one.
    const byStore = STORES.map(({ id }) => faulty.filter(({ store }) => store.id === id).length);
    const reported = report.filter(({ problema }) => problema.includes(words));
    expect({
      dashboard: attention.find((line) => line.assunto === assunto)?.quantidade ?? 0,
      filtered,
      reported: reported.map(({ loja, produto }) => `${names.get(loja)}/${produto.at(-1)}`).sort(),
    }).toEqual({
      dashboard: fault === 'above' ? right.length : Math.max(...byStore),
      filtered: right,
      reported: right,
    });
    if (fault === 'below') continue;
    const { lista } = await api(cmedContract.compare, { situacao: 'acima', porPagina: 100 });
    expect(lista.map(({ filial_id, produto_id }) => `${filial_id}/${produto_id}`).sort()).toEqual(right);
  }
}

/** The newest flyer prints unless one of its prices is over a store's ceiling, or over every store's sale price. */
async function expectFlyer({ api, clock }, model) {
  const [tabloid_id, flyer] = [...model.flyers].at(-1) ?? [];
  if (!flyer?.prices.size || flyer.to < clockOf(STORES[0], clock.now).day) return;
  const stores = STORES.filter(({ id }) => flyer.stores.includes(id));
  const salesOf = (product) => stores.map((store) => model.price({ store, product }, 'prod_prvenda'));
  const offers = [...flyer.prices].sort(([a], [b]) => a - b);
  expect((await api(flyersContract.products, { tabloid_id })).lista).toMatchObject(
    offers.map(([product, price]) => ({
      preco_tabloid: money(price),
      prod_prvenda: money(Math.min(...salesOf(product))),
    })),
  );
  const misleads = offers.some(
    ([product, price]) =>
      price > Math.max(...salesOf(product)) || stores.some(({ id }) => price > model.at(id, product).ceiling),
  );
  const printed = await api(flyersContract.pdf, { tabloide_id: tabloid_id }).catch((error) => error);
  expect(printed.code).toBe(misleads ? 'misprint' : undefined);
}

test.each(SEEDS)('every door states the same price, in every store (seed %i)', { timeout: 300_000 }, async (seed) => {
  const [network, model] = [await foundChain(), new PriceModel()];
  const tills = [];
  for (const store of STORES) {
    const till = await openTill(network, store.id);
    const sources = {
      file: priceFileFeed,
      shop: ecommerceFeed,
      prices: pricesFeed,
      flyers: flyersFeed,
      campaigns: campaignsFeed,
    };
    const feeds = Object.fromEntries(Object.entries(sources).map(([name, feed]) => [name, follow(till, feed)]));
    tills.push({ ...till, store, feeds, labels: [], lastLook: network.clock.now, unsent: [] });
  }
  let [number, excess, overCeilings, lateOverCeilings] = [0, 0, 0, 0];
  const saleAt = (product, total) =>
    pushedSale((number += 1), [soldItem(product, 3, '20.00', { itemvend_total: money(total) })], money(total), {
      venda_data_hora: network.clock.now.toISOString(),
    });

  for (const [step, change] of drawChanges(seed, CHANGES).entries()) {
    network.clock.pass(1);
    await applyChange(network, model, change);
    // A long pause would end the session.
    await network.rows("update sessoes set ultimo_uso = '2027-01-01'");
    // Each store looks at every other change, so that some pulls span several.
    for (const till of tills.filter(({ store }) => (store.id + step) % 2 === 0 || step === CHANGES - 1)) {
      await expectPrices(network, model, till);
      await expectLabels(network, model, till, till.lastLook);
      till.lastLook = network.clock.now;

      const product = PRODUCTS[Math.floor(step / 2) % PRODUCTS.length];
      const total = model.total({ ...till, product }, network.clock.now, 3);
      expect(await till.send('sales', saleAt(product, total + 10))).toEqual(['carregado']);
      const most = 3 * (model.at(till.store.id, product).ceiling ?? Infinity);
      excess += 10;
      overCeilings += Math.max(total + 10 - most, 0);
      lateOverCeilings += Math.max(total - most, 0);
      till.unsent.push(saleAt(product, total));
    }
    if (step % 3 === 2) await expectFaults(network, model);
    await expectFlyer(network, model);
  }

  const overcharges = async () => (await network.api(overchargesContract.days, {})).totais;
  expect(await overcharges()).toEqual({
    vendas: excess / 10,
    acima_preco: money(excess),
    acima_pmc: money(overCeilings),
  });

  // The sales at the right price arrive after every later change, and none may be wrongly accused.
  for (const till of tills) await till.send('sales', ...till.unsent);
  const { acima_preco, acima_pmc } = await overcharges();
  expect(acima_preco).toBe(money(excess));
  expect(Number(acima_pmc)).toBeLessThanOrEqual(Number(money(overCeilings + lateOverCeilings)));
});
