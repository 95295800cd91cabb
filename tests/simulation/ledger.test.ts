import { moveStock } from '@webgestor/inventory/server';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxes, cancellation, invoice, item, onDay, receipt, startLaunching, startNetwork } from '../support/index.ts';

// The model keeps one queue of unit-less debts and whole cents in BigInt, and shares no code with the product.

const roundedShare = (cents, part, whole) => (2n * cents * part + whole) / (2n * whole);

/** Replays one product's purchases and sales in time order. Gives what the settled sales cost, and what is left. */
function model(events) {
  let [units, cents, cost] = [0n, 0n, 0n];
  let owed = [];
  for (const { bought, quantity, price } of events) {
    if (bought) [units, cents] = [units + quantity, cents + quantity * price];
    else owed.push(quantity);
    owed = owed.flatMap((wanted) => {
      const taken = wanted < units ? wanted : units;
      const share = taken > 0n ? roundedShare(cents, taken, units) : 0n;
      [units, cents, cost] = [units - taken, cents - share, cost + share];
      return wanted > taken ? [wanted - taken] : [];
    });
  }
  return { units, cents, cost };
}

const reais = (cents) => `${cents / 100n}.${String(cents % 100n).padStart(2, '0')}`;

const event = fc.record({
  bought: fc.boolean(),
  product: fc.integer({ min: 1, max: 2 }),
  day: fc.integer({ min: 1, max: 6 }),
  quantity: fc.bigInt({ min: 1n, max: 12n }),
  price: fc.bigInt({ min: 1n, max: 3000n }),
  cancelled: fc.boolean(),
});

// A last, large purchase covers every shortfall, so that all costs are final.
const CLOSING = [1, 2].map((product) => ({ bought: true, product, day: 9, quantity: 200n, price: 777n }));

function filesOf({ bought, product, day, quantity, price, cancelled }, index) {
  const file = (bought ? invoice : receipt)(index + 1, [item(product, quantity, reais(price))], {
    issuedAt: `2026-03-0${day}T10:00:00-03:00`,
  });
  return !bought && cancelled ? [file, cancellation(file)] : [file];
}

/** Some events, and their files in any order, some of them twice. */
const arrivals = fc.array(event, { minLength: 4, maxLength: 12 }).chain((drawn) => {
  const events = [...drawn, ...CLOSING];
  const files = events.flatMap(filesOf);
  const all = [...files, ...files.slice(0, 3)];
  return fc.tuple(fc.constant(events), fc.shuffledSubarray(all, { minLength: all.length }));
});

const RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) };

test('documents give the books of a simple model in any order, with repeats and cancellations', () =>
  fc.assert(
    fc.asyncProperty(arrivals, async ([events, files]) => {
      const network = await startNetwork();
      for (const file of files) await network.load([file], { lancar: true });

      const standing = events
        .filter(({ bought, cancelled }) => bought || !cancelled)
        .sort((a, b) => a.day - b.day || Number(b.bought) - Number(a.bought));
      const [first, second] = [1, 2].map((product) => model(standing.filter((each) => each.product === product)));
      expect(await network.books()).toMatchObject({
        stockQuantity: `${first.units + second.units}.0000`,
        stockValue: reais(first.cents + second.cents),
        costOfSales: reais(first.cost + second.cost),
      });
    }),
    RUNS,
  ));

const KINDS = [
  'purchase',
  'purchase',
  'free',
  'transferIn',
  'sale',
  'sale',
  'sale',
  'supplierReturn',
  'writeOff',
  'customerReturn',
  'count',
];

const movement = fc.record({
  kind: fc.constantFrom(...KINDS),
  day: fc.integer({ min: 1, max: 5 }),
  quantity: fc.constantFrom('1', '2', '3', '7', '0.5'),
  cents: fc.bigInt({ min: 1n, max: 9999n }),
  other: fc.nat(11),
  reversed: fc.boolean(),
});

function toMovement({ kind, day, quantity, cents, other }, index) {
  const isCosted = kind === 'purchase' || kind === 'transferIn';
  return {
    filial_id: 1,
    produto_id: 1,
    kind,
    quantity,
    at: `2026-03-0${day}T12:00:00.000Z`,
    document: `D${index}`,
    line: 1,
    value: isCosted ? reais(cents) : null,
    unitCost: kind === 'count' && other % 2 ? reais(cents) : null,
    origin: kind === 'customerReturn' ? { document: `D${other}`, line: 1 } : null,
    batches: isCosted ? [{ number: `L${other % 3}`, expiresOn: `2027-0${1 + (other % 3)}-01`, quantity }] : null,
  };
}

test('movements of every kind, posted one by one and some reversed, leave the ledger that posting the rest at once does', async () => {
  const network = await startNetwork();
  await network.rows("insert into produtos (produto) values ('Produto')");

  async function ledgerAfter(steps, fallbackCost) {
    await network.rows(
      `delete from movimentos; delete from saldos; update produtos set custo_informado = ${fallbackCost}`,
    );
    await network.run(async (work) => {
      for (const step of steps) await moveStock(work, step);
    });
    return [
      await network.rows('select * from movimentos order by documento'),
      await network.rows('select * from saldos'),
    ];
  }

  await fc.assert(
    fc.asyncProperty(
      fc.array(movement, { minLength: 2, maxLength: 12, size: 'max' }),
      fc.constantFrom('null', '3.333333'),
      async (drawn, fallbackCost) => {
        const movements = drawn.map(toMovement);
        const isReversed = (_movement, index) => index > 0 && drawn[index].reversed && drawn[index].other < 6;
        const oneByOne = [
          ...movements.map((each) => ({ added: [each] })),
          ...movements.filter(isReversed).map((each) => ({ reversed: [each] })),
        ];
        const atOnce = [{ added: movements.filter((each, index) => !isReversed(each, index)) }];
        expect(await ledgerAfter(oneByOne, fallbackCost)).toEqual(await ledgerAfter(atOnce, fallbackCost));
      },
    ),
  );
});

const TOKEN = { payments: [{ code: '90', amount: '0.00' }] };

/** The notes of each way to buy some boxes, and the units and cents that they come to. `more` is a complement's value. */
const PURCHASES = {
  plain: ({ note, units, cents }) => ({ files: [note('5102')], units, cents }),
  billedAhead: ({ note, units, cents }) => {
    const billing = note('5922');
    return { files: [billing, note('5117', { references: [billing.key], ...TOKEN }, 1n)], units, cents };
  },
  complemented: ({ note, units, cents, packs, more }) => {
    const first = note('5102');
    return {
      files: [first, note('5102', { references: [first.key], purpose: '2' }, more)],
      units,
      cents: cents + packs * more,
    };
  },
  refusedInPart: ({ note, units, cents, packs }) => {
    const first = note('5102');
    const refusal = note('1202', { references: [first.key], purpose: '4', entry: true, ...TOKEN }, undefined, 1n);
    return { files: [first, refusal], units: units - units / packs, cents: cents - cents / packs };
  },
};

const deal = fc.record({
  way: fc.constantFrom(...Object.keys(PURCHASES), 'sale', 'sale', 'returnedSale'),
  product: fc.integer({ min: 1, max: 2 }),
  day: fc.integer({ min: 1, max: 6 }),
  packs: fc.bigInt({ min: 2n, max: 5n }),
  perPack: fc.constantFrom(1n, 6n, 12n),
  price: fc.bigInt({ min: 100n, max: 9000n }),
  more: fc.bigInt({ min: 1n, max: 500n }),
});

function toDeal({ way, product, day, packs, perPack, price, more }, index) {
  const line = (cfop, cents, count) =>
    perPack === 1n
      ? item(product, count, reais(cents), { cfop })
      : boxes(product, count, perPack, reais(cents), { cfop });
  const units = packs * perPack;
  if (way in PURCHASES) {
    let number = 10 * index;

    const note = (cfop, changes, cents = price, count = packs) =>
      invoice((number += 1), [line(cfop, cents, count)], { ...onDay(day), ...changes });
    return { bought: true, product, day, ...PURCHASES[way]({ note, units, cents: packs * price, packs, more }) };
  }
  const sale = receipt(index + 1, [line('5102', price, packs)], onDay(day));
  const back = { model: '55', entry: true, purpose: '4', references: [sale.key], ...onDay(10), ...TOKEN };
  const returned = way === 'returnedSale' ? [receipt(index + 1, [line('1202', price, 1n)], back)] : [];
  const kept = packs - BigInt(returned.length);
  return { bought: false, product, day, files: [sale, ...returned], units: kept * perPack, cents: kept * price };
}

/** Some deals, and the steps that bring their files in any order. An invoice's second and third steps delete and relaunch it. */
const shuffledDeals = fc.array(deal, { minLength: 3, maxLength: 7 }).chain((drawn) => {
  const deals = drawn.map(toDeal);
  const files = deals.flatMap((each) => each.files);
  return fc.subarray(deals.flatMap((each) => (each.bought ? each.files : []))).chain((redone) => {
    const steps = [...files, ...redone, ...redone];
    return fc.tuple(fc.constant(deals), fc.shuffledSubarray(steps, { minLength: steps.length }));
  });
});

test('boxes, linked notes, returns, deletions and relaunches give the same books in any order', () =>
  fc.assert(
    fc.asyncProperty(shuffledDeals, async ([deals, steps]) => {
      async function booksAfter(files) {
        const network = await startLaunching();
        const launched = new Set();
        for (const file of files) {
          if (launched.delete(file)) await network.remove(file);
          else await network.history(file).then(() => launched.add(file));
        }
        return { ...(await network.books()), shelf: await network.shelf() };
      }
      const total = (figure, bought) =>
        deals.reduce((sum, each) => sum + (each.bought === bought ? each[figure] : 0n), 0n);

      const books = await booksAfter(steps);
      expect(books).toMatchObject({
        stockQuantity: `${total('units', true) - total('units', false)}.0000`,
        payablesAmount: reais(total('cents', true)),
        salesAmount: reais(total('cents', false)),
      });
      expect(books).toEqual(await booksAfter(deals.flatMap(({ files }) => files)));
    }),
    RUNS,
  ));
