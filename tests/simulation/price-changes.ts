// What people do to prices, drawn at random. Each goes through the API and then, unless it was refused, to the model.
import { cmedContract, cmedSheet, repricingContract } from '@webgestor/pricing/contract';
import { campaignItems, campaigns, flyersContract } from '@webgestor/promotions/contract';
import fc from 'fast-check';
import { productFormContract } from '../../domains/catalog/src/product-form/product-form.contract.ts';
import { tiersContract } from '../../domains/catalog/src/product-links/product-links.contract.ts';
import { barcode, csv } from '../support/index.ts';
import { clockOf, money, PRODUCTS, SHELVES, STORES } from './price-model.ts';

const WARNED = { avisos_aceitos: ['below-cost', 'unlikely-price', 'above-sale-price', 'leaves-central-promotion'] };
const DAY_NAMES = ['domingo', 'segunda', 'terca', 'quarta', 'quinta', 'sexta', 'sabado'];

const cents = (min, max) => fc.integer({ min: min / 25, max: max / 25 }).map((steps) => steps * 25);
const anyShelf = fc.constantFrom(...SHELVES);
const someDays = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.nat(4));
const keyOf = ({ store, product }) => ({ filial_id: store.id, produto_id: product });
const dayIn = ({ clock }, days) => clockOf(STORES[0], new Date(clock.now.getTime() + days * 86_400_000)).day;
const pick = (offers, index) => [...offers.keys()][index % offers.size];

async function saveDetails({ api }, shelf, details) {
  const { produto } = await api(productFormContract.read, { produto_id: shelf.product });
  await api(productFormContract.update, { produto, detalhes: { filial_id: shelf.store.id, ...details }, ...WARNED });
}

/** Each is its weight, what it draws, and what it does. */
const CHANGES = {
  wait: [9, { minutes: fc.oneof(fc.nat(200), fc.nat(2000)) }, ({ clock }, _model, { minutes }) => clock.pass(minutes)],

  reprice: [
    5,
    { shelf: anyShelf, name: fc.constantFrom('prod_prvenda', 'prod_prpromocao'), price: cents(700, 1300) },
    async ({ api }, model, { shelf, name, price }) => {
      const produtos = [{ produto_id: shelf.product, [name]: money(price) }];
      await api(repricingContract.save, { filial_id: shelf.store.id, produtos, ...WARNED });
      model.at(shelf.store.id, shelf.product)[name] = price;
    },
  ],

  followCentral: [
    1,
    { shelf: fc.constantFrom(...SHELVES.filter(({ store }) => store.id !== 1)) },
    async (network, model, { shelf }) => {
      await saveDetails(network, shelf, { seguir_central: true });
      const own = model.at(shelf.store.id, shelf.product);
      for (const name of ['prod_prvenda', 'prod_prpromocao', 'terms']) delete own[name];
    },
  ],

  promote: [
    3,
    { shelf: anyShelf, days: someDays, threeForTwo: fc.boolean() },
    async (network, model, { shelf, days: [start, length], threeForTwo }) => {
      const terms = { from: dayIn(network, start), to: dayIn(network, start + length), threeForTwo };
      const before = model.nearest(shelf, 'terms');
      if (Object.entries(terms).every(([name, value]) => before?.[name] === value)) return;
      await saveDetails(network, shelf, {
        inicio_promocao: terms.from,
        termino_promocao: terms.to,
        promocao_pague: threeForTwo ? 2 : 0,
        promocao_leve: threeForTwo ? 3 : 0,
      });
      model.setTerms(shelf, terms);
    },
  ],

  escalate: [
    2,
    { shelf: anyShelf, quantity: fc.constantFrom(1, 2, 3), unit: cents(700, 1000) },
    async ({ api }, model, { shelf, quantity, unit }) => {
      const tier = { quantidade: quantity, valor_pacote: money(quantity * unit) };
      await api(tiersContract.add, { ...keyOf(shelf), ...tier, ...WARNED });
      const terms = model.nearest(shelf, 'terms');
      model.setTerms(shelf, { ...terms, tiers: new Map(terms?.tiers).set(quantity, unit) });
    },
  ],

  listCeilings: [
    3,
    { product: fc.constantFrom(...PRODUCTS), ceilings: fc.tuple(...STORES.map(() => cents(875, 1200))) },
    async ({ api }, model, { product, ceilings }) => {
      const head = ['PRODUTO', 'EAN 1', ...STORES.map(({ rate }) => `PMC ${rate} %`)];
      const row = ['M', barcode(product), ...ceilings.map((each) => money(each).replace('.', ','))];
      await api(cmedSheet.load, { arquivo: csv(head.join(';'), row.join(';')) });
      STORES.forEach(({ id }, index) => (model.at(id, product).ceiling = ceilings[index]));
    },
  ],

  capTheChain: [
    1,
    {},
    async ({ api, clock }, model) => {
      await api(cmedContract.apply, { situacao: 'acima', ...WARNED });
      const ceilingOf = (storeId, product) => model.at(storeId, product).ceiling ?? Infinity;
      for (const { store, product } of SHELVES.filter((shelf) => model.faults(shelf, clock.now).above)) {
        const [own, ceiling] = [model.at(store.id, product), ceilingOf(store.id, product)];
        const { day } = clockOf(store, clock.now);
        for (const name of ['prod_prvenda', 'prod_prpromocao']) if (own[name] > ceiling) own[name] = ceiling;
        for (const { stores, from, to, prices } of model.flyers.values())
          if (stores.includes(store.id) && from <= day && day <= to && prices.get(product) > ceiling)
            prices.set(product, Math.min(...stores.map((id) => ceilingOf(id, product))));
        for (const { to, prices } of model.campaigns.values())
          if (day <= to && prices.get(`${store.id}/${product}`) > ceiling)
            prices.set(`${store.id}/${product}`, ceiling);
      }
    },
  ],

  saveFlyer: [
    2,
    { which: fc.option(fc.nat()), stores: fc.subarray([1, 2, 3, 4], { minLength: 1 }), days: someDays },
    async (network, model, { which, stores, days: [start, length] }) => {
      const [from, to] = [dayIn(network, start), dayIn(network, start + length)];
      const known = which !== null && which % 2 ? pick(model.flyers, which) : undefined;
      const { tabloid_id } = await network.api(known ? flyersContract.update : flyersContract.create, {
        tabloide: { tabloid_id: known, tabloid: 'T', inicio_promocao: from, termino_promocao: to, estado: 'SP' },
        lojas: stores.map((filial_id) => ({ filial_id })),
      });
      model.flyers.set(tabloid_id, { prices: model.flyers.get(known)?.prices ?? new Map(), stores, from, to });
    },
  ],

  putInFlyer: [
    5,
    { product: fc.constantFrom(...PRODUCTS), price: fc.option(cents(750, 1050), { freq: 8 }) },
    async ({ api }, model, { product, price }) => {
      const [tabloid_id, flyer] = [...model.flyers].at(-1) ?? [];
      if (!flyer) return;
      const key = { tabloid_id, produto_id: product };
      const write = flyer.prices.has(product) ? flyersContract.changePrice : flyersContract.addProduct;
      await (price
        ? api(write, { ...key, preco_tabloid: money(price), ...WARNED })
        : api(flyersContract.removeProduct, key));
      if (price) flyer.prices.set(product, price);
      else flyer.prices.delete(product);
    },
  ],

  saveCampaign: [
    2,
    {
      which: fc.nat(),
      hours: fc.constantFrom(['00:00', '23:59'], ['08:00', '13:59'], ['11:30', '23:59'], ['00:00', '18:00']),
      off: fc.option(fc.nat(6), { freq: 2 }),
      days: fc.integer({ min: 1, max: 6 }),
    },
    async (network, model, { which, hours, off, days }) => {
      const [to, weekdays] = [dayIn(network, days), DAY_NAMES.map((_name, weekday) => weekday !== off)];
      const known = which % 2 ? pick(model.campaigns, which) : undefined;
      const { campanha_id = known } = await network.api(known ? campaigns.update : campaigns.create, {
        ...{ campanha_id: known, campanha: `C${which}`, ativo: true, data_encerramento: to },
        ...{ horario_inicio: hours[0], horario_fim: hours[1] },
        ...Object.fromEntries(DAY_NAMES.map((name, weekday) => [name, weekdays[weekday]])),
      });
      model.campaigns.set(campanha_id, {
        prices: model.campaigns.get(known)?.prices ?? new Map(),
        to,
        hours,
        weekdays,
      });
    },
  ],

  putInCampaign: [
    5,
    { shelf: anyShelf, price: cents(700, 1000) },
    async ({ api }, model, { shelf, price }) => {
      const [campanha_id, campaign] = [...model.campaigns].at(-1) ?? [];
      if (!campaign) return;
      const [key, item] = [`${shelf.store.id}/${shelf.product}`, { ...keyOf(shelf), campanha_id }];
      if (campaign.prices.has(key)) {
        await api(campaignItems.remove, item);
        campaign.prices.delete(key);
        return;
      }
      await api(campaignItems.insert, { ...item, valor: money(price), ...WARNED });
      campaign.prices.set(key, price);
    },
  ],

  deleteOffer: [
    1,
    { which: fc.nat(), isFlyer: fc.boolean() },
    async ({ api }, model, { which, isFlyer }) => {
      const offers = isFlyer ? model.flyers : model.campaigns;
      const id = pick(offers, which);
      if (!id) return;
      await (isFlyer ? api(flyersContract.remove, { tabloide_id: id }) : api(campaigns.remove, { campanha_id: id }));
      offers.delete(id);
    },
  ],
};

/** A chain starts with one of each, so that the changes which follow have something to work on. */
const OPENING = [
  'listCeilings',
  'saveFlyer',
  'putInFlyer',
  'saveCampaign',
  'putInCampaign',
  'putInCampaign',
  'promote',
];

export function drawChanges(seed, count) {
  const changeOf = (kind) => fc.record({ kind: fc.constant(kind), ...CHANGES[kind][1] });
  const any = fc.oneof(...Object.entries(CHANGES).map(([kind, [weight]]) => ({ weight, arbitrary: changeOf(kind) })));
  const changes = fc.tuple(...OPENING.map(changeOf), ...Array(count - OPENING.length).fill(any));
  return fc.sample(fc.noBias(changes), { seed, numRuns: 1 })[0];
}

const FAIR_REFUSALS = ['above-pmc', 'no-offer', 'no-change'];

export async function applyChange(network, model, change) {
  try {
    await CHANGES[change.kind][2](network, model, change);
  } catch (error) {
    if (!FAIR_REFUSALS.includes(error.code)) throw error;
  }
}
