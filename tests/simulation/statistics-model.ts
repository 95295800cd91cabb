import { Random } from '@webgestor/app/demo';
import { groupBy } from '@webgestor/contract';
import {
  addDays,
  compareMovements,
  decimal,
  issueCosts,
  roundMoney,
  toInstant,
  valueMovements,
  weekdayOf,
} from '@webgestor/core';

// A made-up history, and a naive reading of it that knows nothing of the database.

export const FIRST_DAY = '2025-11-20';
export const DAYS = 110;
export const ZONES = { 1: 'America/Sao_Paulo', 2: 'America/Manaus' };

/** No invoice brings the last but one, and the last is merged into the first. */
export const PRODUCTS = [1, 2, 3, 4, 5, 6, 7, 8];
export const [UNCOSTED, DUPLICATE] = [7, 8];

export const FLYERS = [
  { tabloid_id: 1, from: '2025-12-10', to: '2026-01-20', stores: [1, 2], prices: { 2: '9.00', 3: '5.00' } },
  { tabloid_id: 2, from: '2026-01-05', to: '2026-02-10', stores: [1], prices: { 2: '8.00', 3: '6.00', 4: '7.00' } },
];

export function madeUpHistory(seed) {
  const random = new Random(`history ${seed}`);
  const cents = (min, max) => decimal(String(random.between(min, max))).dividedBy(100);
  const orNone = (ids) => random.pick([null, ...ids]);
  const moment = (filial_id, dia = addDays(FIRST_DAY, random.between(0, DAYS - 12))) => {
    const hora = random.pick([0, 9, 10, 18, 23]);
    const stamp = `${dia}T${String(hora).padStart(2, '0')}:${random.between(10, 59)}:${random.between(10, 59)}`;
    return { filial_id, dia, hora, at: toInstant(stamp, ZONES[filial_id]).toISOString() };
  };
  const saleNumber = (number) => ({
    ...moment(random.between(1, 2)),
    number,
    vendedor_id: orNone([1, 2]),
    cliente_id: orNone([1, 2]),
    convenio_id: orNone([null, 1, 2]),
    delivery: random.chance(0.3),
    farmacia_popular: random.chance(0.2),
    forma: random.pick(['01', '03', '17', '20']),
    cancelled: random.chance(0.1),
    lines: [...new Set(Array.from({ length: random.between(1, 4) }, () => random.pick(PRODUCTS)))].map((produto_id) => {
      const [quantity, price] = [random.between(1, 4), cents(300, 2000)];
      return {
        produto_id,
        quantity,
        price,
        gross: price.times(quantity),
        net: price.times(quantity).minus(cents(0, 200)),
      };
    }),
  });
  const sales = Array.from({ length: 140 }, (_, index) => saleNumber(index + 1));
  const returns = Array.from({ length: 24 }, (_, index) => {
    // One in six names no sale.
    const sale = sales[index * 5];
    const { produto_id } = random.pick(sale.lines);
    const own = moment(sale.filial_id, addDays(sale.dia, random.between(1, 10)));
    return { ...own, number: index + 1, sale: index % 6 === 0 ? null : sale, produto_id, value: cents(50, 100) };
  });
  const invoices = Array.from({ length: 10 }, (_, index) => ({
    ...moment(1 + (index % 2)),
    number: index + 1,
    reversed: index % 4 === 3,
    lines: PRODUCTS.filter((id) => id !== UNCOSTED && random.chance(0.7)).map((produto_id) => ({
      produto_id,
      quantity: random.between(3, 20),
      price: cents(100, 900),
    })),
  }));
  return { sales, returns, invoices, anotherSale: () => ({ ...saleNumber(sales.length + 1), cancelled: false }) };
}

const merged = (productId) => (productId === DUPLICATE ? 1 : productId);

/** Each sold or returned line's valuation, by its document and line. */
function valuations({ sales, returns, invoices }) {
  const movement = ({ filial_id, at }, kind, document, { produto_id, quantity }, index, more) => {
    return {
      shelf: `${filial_id}/${merged(produto_id)}`,
      kind,
      at,
      document,
      line: index + 1,
      quantity: String(quantity),
      ...more,
    };
  };
  const movements = [
    ...invoices.flatMap((note) =>
      note.lines.map((line, index) =>
        movement(note, 'purchase', `N${note.number}`, line, index, { value: line.price.times(line.quantity) }),
      ),
    ),
    ...sales.flatMap((sale) => sale.lines.map((line, index) => movement(sale, 'sale', `V${sale.number}`, line, index))),
    ...returns.map((back) => {
      const origin = back.sale && {
        document: `V${back.sale.number}`,
        line: 1 + back.sale.lines.findIndex((line) => line.produto_id === back.produto_id),
      };
      return movement(back, 'customerReturn', `D${back.number}`, { ...back, quantity: 1 }, 0, { origin });
    }),
  ];
  return new Map(
    [...groupBy(movements.sort(compareMovements), ({ shelf }) => shelf).values()].flatMap((shelf) =>
      valueMovements(shelf).map((valued, index) => [`${shelf[index].document}/${shelf[index].line}`, valued]),
    ),
  );
}

function flyerOf({ produto_id, filial_id, dia }) {
  const running = FLYERS.filter(
    ({ from, to, stores, prices }) => from <= dia && dia <= to && stores.includes(filial_id) && prices[produto_id],
  );
  return running.sort((a, b) => a.prices[produto_id] - b.prices[produto_id])[0]?.tabloid_id ?? null;
}

/** Every line that makes revenue, with all that it can be grouped by. `products` has the products as they end up. */
export function revenueLines(history, products) {
  const sales = history.sales.filter(({ cancelled }) => !cancelled);
  const returns = history.returns.filter(({ sale }) => !sale?.cancelled);
  const valued = valuations({ sales, returns, invoices: history.invoices.filter(({ reversed }) => !reversed) });
  const sold = sales.flatMap((sale) =>
    sale.lines.map((line, index) => {
      const { average, lastPurchase } = issueCosts(valued.get(`V${sale.number}/${index + 1}`));
      return { ...sale, ...line, sale, CMV: average, UC: lastPurchase };
    }),
  );
  const returned = returns.map(({ sale, produto_id, value, number, filial_id, dia, hora }) => {
    const original = sold.find((line) => line.sale === sale && line.produto_id === produto_id);
    const oneUnitOf = (amount) => amount && roundMoney(amount.dividedBy(original.quantity));
    const cost = valued.get(`D${number}/1`).value;
    return {
      ...{ vendedor_id: null, cliente_id: null, convenio_id: null, ...sale },
      ...{ filial_id, dia, hora, produto_id, sale: null, quantity: -1, net: value.negated() },
      gross: (oneUnitOf(original?.gross) ?? value).negated(),
      CMV: cost?.negated() ?? null,
      UC: (oneUnitOf(original?.UC) ?? cost)?.negated() ?? null,
    };
  });
  return [...sold, ...returned].map((line) => {
    const whole = { ...line, ...products.find(({ produto_id }) => produto_id === merged(line.produto_id)) };
    return { ...whole, tabloid_id: flyerOf(whole), weekday: weekdayOf(line.dia) };
  });
}
