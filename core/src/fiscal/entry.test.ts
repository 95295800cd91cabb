import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entryNature, isEntryCfop, salePriceOnEntry, toEntry, toEntryCfop } from '../index.ts';
import { expectRefusal, holds, money, plain, units } from '../testing/figures.ts';
import { item, note } from '../testing/samples.ts';

describe('CFOP', () => {
  test.each([
    ['5102', '1102'],
    ['6101', '2102'],
    ['5110', '1102'],
    ['6125', '2102'],
    ['5405', '1403'],
    ['6401', '2403'],
    ['5202', '1202'],
    ['6910', '2910'],
    ['5911', '1911'],
    ['5152', '1152'],
    ['6409', '2409'],
    ['5908', '1908'],
    ['6909', '2909'],
    ['5920', '1920'],
    ['6408', '2408'],
    ['5411', '1411'],
    ['5551', '1551'],
  ])("the supplier's %s is the buyer's %s", (theirs, ours) => {
    expect(toEntryCfop(theirs)).toBe(ours);
  });

  test.each(['5949', '5126', '5100', '5406', '7102', '1102', '15102', '51020', '15910', '59100', '15405', '54050'])(
    '%s stays for a person to choose',
    (cfop) => {
      expect(toEntryCfop(cfop)).toBe(cfop);
    },
  );

  test('entry codes start with 1, 2 or 3', () => {
    expect(['1102', '3102', '5102', '51102', '11020'].map(isEntryCfop)).toEqual([true, true, false, false, false]);
  });
});

describe('a line entering stock', () => {
  const boxes = item({ quantity: '2', discount: '10.00', st: '8.00', freight: '4.00', ipi: '2.00', pmc: '96.00' });
  function enter(cfop, changes = {}, options = undefined) {
    const line = { ...boxes, cfop };
    const invoice = note({ items: [line], total: '104.00', ...changes });
    return plain(toEntry(invoice, line, { cfop: toEntryCfop(cfop), packFactor: '12' }, options));
  }

  test('2 boxes of 12 for a landed R$ 104,00 are 24 units at 4,333333', () => {
    expect(enter('5102')).toEqual({
      nature: 'purchase',
      units: '24',
      quantity: '24',
      cost: '104',
      unitCost: '4.333333',
      debt: '104',
      ceiling: '8',
    });
    expect(enter('5102', {}, { splitDiscount: false }).cost).toBe('94');
  });

  test('taxes on top are cost and debt', () => {
    const line = item({ taxesOnTop: '9.10' });
    expect(plain(toEntry(note(), line, { cfop: '1102', packFactor: '1' }))).toMatchObject({
      cost: '109.1',
      unitCost: '10.91',
      debt: '109.1',
    });
  });

  test('free goods cost only what is charged on them', () => {
    expect(enter('5910')).toMatchObject({ quantity: '24', cost: '0', unitCost: null, debt: '0', ceiling: '8' });
    expect(enter('5910', { instalments: [{ amount: '8.00' }] })).toMatchObject({ cost: '8', debt: '8' });
  });

  test.each([
    ['5908', '1', { units: '0', debt: '0' }],
    ['5922', '1', { units: '24', cost: '104', debt: '104' }],
    ['5102', '2', { units: '0', cost: '104', debt: '104' }],
    ['5102', '3', { units: '0', debt: '0' }],
    ['5102', '5', { units: '0', debt: '0' }],
    ['5102', '6', { units: '0', debt: '104' }],
  ])('%s in a note of purpose %s brings no goods', (cfop, purpose, figures) => {
    expect(enter(cfop, { purpose })).toMatchObject({ quantity: '0', unitCost: null, ceiling: null, ...figures });
  });

  test('a pack factor must be above zero', () => {
    expectRefusal(
      () => toEntry(note(), boxes, { cfop: '1102', packFactor: '0' }),
      'amount-not-positive',
      'O fator da embalagem',
    );
  });

  test.each([
    ['a monitored product follows the PMC', { priceType: 'M' }, {}, '8.33'],
    ['unless it is set not to', { priceType: 'M', followsPmc: false }, {}, '7'],
    ['or there is none', { priceType: 'M' }, { ceiling: null }, '7'],
    ['a free one takes cost plus markup', {}, {}, '6.07'],
    ['unless it has no markup', { markup: null }, {}, '7'],
    ['or no cost', {}, { unitCost: null }, '7'],
  ])('sale price: %s', (_case, product, line, value) => {
    expect(
      plain(
        salePriceOnEntry(
          { priceType: 'L', followsPmc: true, markup: '40', currentPrice: '7', ...product },
          { ceiling: '8.33', unitCost: '4.333333', ...line },
        ),
      ),
    ).toBe(value);
  });
});

describe('properties', () => {
  test('remapping a CFOP twice equals once, and keeps what the line brings in', () => {
    holds(fc.stringMatching(/^[12567][1249][015][0-9]$/), (cfop) => {
      expect(toEntryCfop(toEntryCfop(cfop))).toBe(toEntryCfop(cfop));
      expect(entryNature(note(), cfop, toEntryCfop(cfop))).toBe(entryNature(note(), cfop));
    });
  });

  test("converting units never changes a line's total", () => {
    holds(fc.record({ gross: money(100), quantity: units(), st: money() }).map(item), units(), (line, packFactor) => {
      const [boxed, loose] = ['1', packFactor].map((factor) =>
        toEntry(note(), line, { cfop: '1102', packFactor: factor }),
      );
      expect(loose.cost.eq(boxed.cost) && loose.quantity.eq(boxed.quantity.times(packFactor))).toBe(true);
    });
  });
});
