import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  aggregateStores,
  chooseQuotation,
  dailyAverage,
  daysOfCover,
  orderQuantity,
  plainTarget,
  quotedPurchase,
  supplierTotals,
} from '../index.ts';
import { expectRefusal, holds, plain, price, units } from '../testing/figures.ts';

describe('what to order', () => {
  test('40 units in 30 days are 1,3333 a day, and 10 in stock last 7,5 days', () => {
    expect(plain([dailyAverage('40', 30), dailyAverage('-2', 30)])).toEqual(['1.3333', '0']);
    expect(plain([daysOfCover('10', '1.3333'), daysOfCover('-3', '1'), daysOfCover('10', '0')])).toEqual([
      '7.5',
      '0',
      null,
    ]);
  });

  test('the plain target is the average times the days, rounded up', () => {
    expect(plain(plainTarget({ unitsSold: '40', daysAnalysed: 30, daysToSupply: 10 }))).toBe('14');
    expect(plain(plainTarget({ unitsSold: '2', daysAnalysed: 3, daysToSupply: 3 }))).toBe('2');
  });

  test('the order is the target less all that is available, in whole packs', () => {
    const input = {
      target: '30',
      stock: '5',
      equivalents: '1',
      openOrders: '6',
      incomingTransfers: '4',
      packSize: '12',
    };
    expect(plain(orderQuantity(input))).toEqual({ target: '30', available: '16', shortage: '14', quantity: '24' });
  });

  test.each([
    [{ stock: '-4' }, '10'],
    [{ stock: '15' }, '0'],
    [{ stock: '0', minimumStock: '12' }, '12'],
    [{ stock: '0', minimumStock: '12', addMinimum: true }, '22'],
  ])('for a target of 10 with %j it is %s', (input, quantity) => {
    expect(plain(orderQuantity({ target: '10', ...input }).quantity)).toBe(quantity);
  });

  test('all stores together are sums, and the mean of their covers', () => {
    const row = { unitsSold: '30', average: '1', quantity: '6', minimumStock: '2', stock: '4' };
    expect(plain(aggregateStores(['4', '7.5', null].map((cover) => ({ ...row, daysOfCover: cover }))))).toEqual({
      unitsSold: '90',
      average: '3',
      quantity: '18',
      minimumStock: '6',
      stock: '12',
      daysOfCover: '5.8',
    });
    expect(aggregateStores([]).daysOfCover).toBeNull();
  });

  test('wrong figures are named', () => {
    const order = (input) => () => orderQuantity({ target: '1', stock: '0', ...input });
    expectRefusal(() => dailyAverage('1', 0), 'out-of-range', 'dias analisados');
    expectRefusal(
      () => plainTarget({ unitsSold: '1', daysAnalysed: 1, daysToSupply: 0 }),
      'out-of-range',
      'dias a suprir',
    );
    expectRefusal(() => daysOfCover('1', '-1'), 'negative-amount', 'A média');
    expectRefusal(order({ target: '-1' }), 'negative-amount', 'A meta');
    expectRefusal(order({ minimumStock: '-1' }), 'negative-amount', 'O estoque mínimo');
    expectRefusal(order({ packSize: '0' }), 'amount-not-positive', 'A embalagem');
  });
});

describe('quotations', () => {
  const quotations = [
    { supplier: 'dear', netPrice: '5.00' },
    { supplier: 'no price', netPrice: '0' },
    { supplier: 'sold out', netPrice: '3.00', inStock: false },
    { supplier: 'bulk', netPrice: '3.50', minimumQuantity: '24' },
    { supplier: 'cash', netPrice: '4.00' },
    { supplier: 'short term', netPrice: '4.00', termDays: 7 },
    { supplier: 'long term', netPrice: '4.00', termDays: 28 },
  ];

  test.each([
    ['10', null, 'long term', false, '40'],
    ['24', null, 'bulk', false, '84'],
    ['10', 'dear', 'dear', true, '50'],
    ['10', 'no price', 'long term', false, '40'],
  ])('%s units, with %s chosen by hand, go to %s', (quantity, chosenSupplier, supplier, manual, total) => {
    for (const replies of [quotations, quotations.toReversed()]) {
      expect(plain(chooseQuotation({ quantity, quotations: replies, chosenSupplier }))).toMatchObject({
        quotation: { supplier },
        manual,
        total,
      });
    }
  });

  test("each supplier's total is checked against its minimum order", () => {
    const choices = [['10'], ['5'], ['24'], ['1', 'dear']].map(([quantity, chosenSupplier]) =>
      chooseQuotation({ quantity, quotations, chosenSupplier }),
    );
    const nobody = chooseQuotation({ quantity: '1', quotations: quotations.slice(1, 3) });
    expect(nobody).toBeNull();
    expect(
      plain(
        supplierTotals(
          [...choices, nobody],
          new Map([
            ['long term', '60'],
            ['bulk', '100'],
          ]),
        ),
      ),
    ).toEqual([
      { supplier: 'long term', total: '60', belowMinimum: false },
      { supplier: 'bulk', total: '84', belowMinimum: true },
      { supplier: 'dear', total: '5', belowMinimum: false },
    ]);
  });

  test('wrong figures are named', () => {
    expectRefusal(() => chooseQuotation({ quantity: '-1', quotations }), 'negative-amount', 'A quantidade');
    expectRefusal(
      () => chooseQuotation({ quantity: '1', quotations: [{ netPrice: '-1' }] }),
      'negative-amount',
      'O preço',
    );
  });
});

describe('properties', () => {
  test('an order reaches the target, in whole packs, with less than a pack to spare', () => {
    holds(
      fc.record({ target: units(0), stock: units(-50), openOrders: units(0, 50), packSize: units(1, 48) }),
      (input) => {
        const { target, available, shortage, quantity } = orderQuantity(input);
        expect(available.plus(quantity).gte(target)).toBe(true);
        expect(quantity.modulo(input.packSize).isZero() && quantity.minus(shortage).lt(input.packSize)).toBe(true);
      },
    );
  });

  test('no supplier who can deliver is cheaper than the one chosen', () => {
    holds(fc.array(fc.record({ supplier: fc.uuid(), netPrice: price, inStock: fc.boolean() })), (replies) => {
      const chosen = chooseQuotation({ quantity: '1', quotations: replies })?.total.toNumber() ?? Infinity;
      expect(chosen).toBe(
        Math.min(...replies.filter(({ inStock }) => inStock).map(({ netPrice }) => Number(netPrice))),
      );
    });
  });
});

test('13 units in packs of 12 at 1,50 each are two packs, for 36,00', () => {
  const bought = (quantity, pack) =>
    Object.values(quotedPurchase({ supplier: 'A', netPrice: '1.50', pack }, quantity)).map(String);
  expect([bought('13', 12), bought('12', 12), bought('2.5')]).toEqual([
    ['24', '36'],
    ['12', '18'],
    ['2.5', '3.75'],
  ]);
});
