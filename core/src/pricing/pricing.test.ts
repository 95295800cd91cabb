import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  agreementPrice,
  apparentMargin,
  capPrice,
  currentCeiling,
  decimal,
  ecommercePrice,
  lowestProfitability,
  margin,
  markup,
  priceFaults,
  unitCeiling,
} from '../index.ts';
import { expectRefusal, holds, money, percent, plain, price, units } from '../testing/figures.ts';

describe('markup and margin', () => {
  test('bought at R$ 8 and sold at R$ 10 is a markup of 25% and a margin of 20%', () => {
    expect(plain([markup('10', '8'), margin('10', '8'), margin('8', '10')])).toEqual(['25', '20', '-25']);
  });

  test('with no cost both are unknown, and with no price there is no margin', () => {
    expect([markup('10', '0'), margin('10', null), margin('0', '8')]).toEqual([null, null, null]);
  });

  test('the apparent margin is that of the promotion, when there is one', () => {
    expect(plain(['16', '0'].map((promotion) => apparentMargin({ sale: '20', purchase: '12', promotion })))).toEqual([
      '25',
      '40',
    ]);
  });

  test('the worst case is at the lowest price that is set', () => {
    expect(plain(lowestProfitability({ sale: '20', promotion: '0', credit: '15', purchase: '12' }))).toEqual({
      markup: '25',
      margin: '20',
    });
    expect(lowestProfitability({ sale: '0', purchase: '12' })).toEqual({ markup: null, margin: null });
  });

  test.each([() => markup('-1', '1'), () => margin('-1', '1'), () => margin('1', '-1')])(
    'a negative price is refused',
    (rule) => {
      expectRefusal(rule, 'negative-amount', 'O preço');
    },
  );
});

describe('the PMC ceiling', () => {
  test('a box of 3 at R$ 20,00 caps a unit at R$ 6,66', () => {
    expect(plain([unitCeiling('20', '3'), unitCeiling('20'), unitCeiling('0'), unitCeiling(null)])).toEqual([
      '6.66',
      '20',
      null,
      null,
    ]);
  });

  test('only a price over it is capped', () => {
    expect(plain([capPrice('21', '20'), capPrice('19', '20'), capPrice('21', null)])).toEqual(['20', '19', '21']);
  });

  test('the most recent source that gives one wins', () => {
    const sources = [
      { pmc: '30', at: '2026-04-01' },
      { pmc: '0', at: '2026-05-01' },
      { pmc: '28', at: '2026-01-15' },
    ];
    expect(plain([currentCeiling(sources), currentCeiling(sources, '2'), currentCeiling([])])).toEqual([
      '30',
      '15',
      null,
    ]);
  });

  test.each([
    ['20.01', { aboveCeiling: true, belowCost: false }],
    ['20.00', { aboveCeiling: false, belowCost: false }],
    ['12.00', { aboveCeiling: false, belowCost: false }],
    ['11.99', { aboveCeiling: false, belowCost: true }],
  ])('between a cost of 12 and a PMC of 20, %s is %j', (value, faults) => {
    expect(priceFaults(value, { ceiling: '20', cost: '12' })).toEqual(faults);
    expect(priceFaults(value, { ceiling: '0', cost: null })).toEqual({ aboveCeiling: false, belowCost: false });
  });

  test('wrong figures are named', () => {
    expectRefusal(() => unitCeiling('-1'), 'negative-amount', 'O PMC');
    expectRefusal(() => unitCeiling('1', '0'), 'amount-not-positive', 'O fator da embalagem deve ser maior que zero.');
    expectRefusal(() => capPrice('-1', '1'), 'negative-amount', 'O preço');
  });
});

describe('e-commerce', () => {
  const category = { percent: '10', amount: '1.50' };

  test.each([
    ['the category adds its percentage and its amount', '20', { category }, '23.5', false],
    [
      "the product's own addition replaces it",
      '20',
      { category, product: { percent: '-5', amount: '0' } },
      '19',
      false,
    ],
    ['with no addition the price stays', '20', {}, '20', false],
    ['a price over the PMC is flagged', '20', { category, ceiling: '22' }, '23.5', true],
    ['or capped, under the PMC rule', '20', { category, ceiling: '22', capAtCeiling: true }, '22', false],
    ['no price stays no price', '0', { category }, '0', false],
    ['a price is never negative', '1', { category: { percent: '0', amount: '-2' } }, '0', false],
  ])('%s', (_case, base, rule, value, aboveCeiling) => {
    expect(plain(ecommercePrice(base, rule))).toEqual({ price: value, aboveCeiling });
  });

  test('a negative base is refused', () => {
    expectRefusal(() => ecommercePrice('-1', {}), 'negative-amount', 'O preço');
  });
});

describe('agreements', () => {
  const prices = { sale: '19.90', purchase: '10' };

  test.each([
    ['a discount comes off the sale price', prices, { discount: '15' }, undefined, '16.92'],
    ['a mark-up goes on the last cost', prices, { markup: '30' }, undefined, '13'],
    ['with no cost, a mark-up leaves the sale price', { sale: '19.90' }, { markup: '30' }, undefined, '19.9'],
    ['instalments keep the discount', prices, { discount: '15' }, { inInstalments: true }, '16.92'],
    [
      'unless the agreement drops it',
      prices,
      { discount: '15', noDiscountOnInstalments: true },
      { inInstalments: true },
      '19.9',
    ],
    ['which leaves other sales alone', prices, { discount: '15', noDiscountOnInstalments: true }, undefined, '16.92'],
  ])('%s', (_case, known, terms, sale, value) => {
    expect(plain(agreementPrice(known, { allowsSale: true, ...terms }, sale))).toBe(value);
  });

  test('a category may be barred, and a mark-up cannot be negative', () => {
    expectRefusal(() => agreementPrice(prices, { allowsSale: false }), 'not-in-agreement', 'não permite');
    expectRefusal(() => agreementPrice(prices, { allowsSale: true, markup: '-1' }), 'negative-amount', 'O mark-up');
  });
});

describe('properties', () => {
  test('the units of a pack, each at its ceiling, never cost more than its PMC', () => {
    holds(price, units(), (pmc, packFactor) => {
      expect((unitCeiling(pmc, packFactor) ?? decimal('0')).times(packFactor).lte(pmc)).toBe(true);
    });
  });

  test('under the PMC rule the online price stays from zero to the ceiling', () => {
    holds(
      price,
      fc.record({ percent: money(-20_000, 20_000), amount: money(-5000, 5000) }),
      price,
      (base, category, ceiling) => {
        const online = ecommercePrice(base, { category, ceiling, capAtCeiling: true }).price;
        expect(online.gte(0) && online.lte(ceiling)).toBe(true);
      },
    );
  });

  test('a margin is never above its markup, nor above 100%', () => {
    holds(price, price, (sale, cost) => {
      expect(margin(sale, cost).lte(markup(sale, cost)) && margin(sale, cost).lte(100)).toBe(true);
    });
  });

  test("an agreement's mark-up never sells below cost", () => {
    holds(price, price, percent, (sale, purchase, rate) => {
      fc.pre(rate !== '0.00');
      expect(agreementPrice({ sale, purchase }, { allowsSale: true, markup: rate }).gte(purchase)).toBe(true);
    });
  });
});
