// A chain's prices in whole cents, worked out with none of the product's code.

/** Stores 1 and 3 are centrals, and 4 follows 3. `rate` is the store's column in the CMED list. */
export const STORES = [
  { id: 1, estado: 'SP', hours: -3, rate: 18, levels: [1] },
  { id: 2, estado: 'AM', hours: -4, rate: 20, levels: [2, 1] },
  { id: 3, estado: 'RJ', hours: -3, rate: 22, levels: [3, 1] },
  { id: 4, estado: 'AC', hours: -5, rate: 19, levels: [4, 3, 1] },
];
export const PRODUCTS = [1, 2];
export const COST = 800;
export const SHELVES = STORES.flatMap((store) => PRODUCTS.map((product) => ({ store, product })));

export const money = (cents) => (cents / 100).toFixed(2);

export function clockOf({ hours }, now) {
  const local = new Date(now.getTime() + hours * 3_600_000);
  return {
    day: local.toISOString().slice(0, 10),
    minute: local.toISOString().slice(11, 16),
    weekday: local.getUTCDay(),
  };
}

export class PriceModel {
  /** By store and product: its own `prod_prvenda` and `prod_prpromocao`, its promotion's `terms`, and its `ceiling`. */
  own = new Map(
    SHELVES.map(({ store, product }) => [`${store.id}/${product}`, store.id === 1 ? { prod_prvenda: 1000 } : {}]),
  );
  flyers = new Map();
  campaigns = new Map();

  at(storeId, product) {
    return this.own.get(`${storeId}/${product}`);
  }

  nearest({ store, product }, name) {
    return store.levels.map((id) => this.at(id, product)[name]).find((value) => value !== undefined);
  }

  price(shelf, name) {
    const { ceiling = Infinity, [name]: own } = this.at(shelf.store.id, shelf.product);
    return own ?? Math.min(this.nearest(shelf, name) ?? 0, ceiling);
  }

  /** The terms of the promotion, if it runs that day. */
  running(shelf, now) {
    const terms = this.nearest(shelf, 'terms') ?? { tiers: new Map() };
    const { day } = clockOf(shelf.store, now);
    return !terms.from || (terms.from <= day && day <= terms.to) ? terms : undefined;
  }

  /** The flyers' and campaigns' prices that have begun and not ended, and whether each holds at this minute. */
  listed({ store, product }, now) {
    const { day, minute, weekday } = clockOf(store, now);
    const flyers = [...this.flyers.values()]
      .filter(({ stores, from, to }) => stores.includes(store.id) && from <= day && day <= to)
      .map(({ prices }) => ({ price: prices.get(product), holds: true }));
    const campaigns = [...this.campaigns.values()]
      .filter(({ to }) => day <= to)
      .map(({ prices, hours, weekdays }) => ({
        price: prices.get(`${store.id}/${product}`),
        holds: weekdays[weekday] && hours[0] <= minute && minute <= hours[1],
      }));
    return [...flyers, ...campaigns].filter(({ price }) => price);
  }

  total(shelf, now, quantity) {
    const [sale, terms] = [this.price(shelf, 'prod_prvenda'), this.running(shelf, now)];
    const units = [
      sale,
      terms && this.price(shelf, 'prod_prpromocao'),
      ...[...(terms?.tiers ?? [])].map(([from, unit]) => from <= quantity && unit),
      ...this.listed(shelf, now).map(({ price, holds }) => holds && price),
    ];
    const threeForTwo = terms?.threeForTwo ? sale * (quantity - Math.floor(quantity / 3)) : Infinity;
    return Math.min(threeForTwo, ...units.filter(Boolean).map((unit) => unit * quantity));
  }

  faults(shelf, now) {
    const stated = [
      this.price(shelf, 'prod_prvenda'),
      this.running(shelf, now) && this.price(shelf, 'prod_prpromocao'),
      ...this.listed(shelf, now).map(({ price }) => price),
    ].filter(Boolean);
    const { ceiling = Infinity } = this.at(shelf.store.id, shelf.product);
    return { above: Math.max(...stated) > ceiling, below: Math.min(...stated) < COST };
  }

  /** A store that takes terms of its own keeps the promotion price that it has. */
  setTerms(shelf, terms) {
    const own = this.at(shelf.store.id, shelf.product);
    if (shelf.store.id !== 1) own.prod_prpromocao = this.price(shelf, 'prod_prpromocao');
    own.terms = { tiers: own.terms?.tiers ?? new Map(), ...terms };
  }
}
