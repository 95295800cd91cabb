import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  amountOwed,
  entryNature,
  isEntryCfop,
  proposedBills,
  salePriceOnEntry,
  suggestedPackFactor,
  toEntry,
  toEntryCfop,
} from '../index.ts';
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

  test.each([
    ['free', ['1910', '6911']],
    ['transfer', ['1152', '5151', '2409', '5408']],
    ['loan', ['1908', '6909']],
    ['purchase', ['1102', '2403', '11910', '19100', '11152', '11520', '11908', '19080']],
  ])('these bring %s goods: %j', (nature, cfops) => {
    expect(new Set(cfops.map(entryNature))).toEqual(new Set([nature]));
  });
});

describe('a line entering stock', () => {
  const boxes = item({ quantity: '2', discount: '10.00', st: '8.00', freight: '4.00', ipi: '2.00' });
  const enter = (cfop, purpose = '1', options) =>
    plain(toEntry({ purpose }, boxes, { cfop, packFactor: '12' }, options));

  test('2 boxes of 12 for a landed R$ 104,00 are 24 units at 4,333333', () => {
    expect(enter('1102')).toEqual({ nature: 'purchase', quantity: '24', cost: '104', unitCost: '4.333333' });
    expect(enter('1102', '1', { splitDiscount: false }).cost).toBe('94');
  });

  test('free goods cost nothing, and a loan is not stock', () => {
    expect(enter('1910')).toEqual({ nature: 'free', quantity: '24', cost: '0', unitCost: null });
    expect(enter('1908')).toMatchObject({ quantity: '0', unitCost: null });
  });

  test.each(['2', '3', '5', '6'])('a note of purpose %s moves no goods', (purpose) => {
    expect(enter('1102', purpose).quantity).toBe('0');
  });

  test('a pack factor must be above zero', () => {
    expectRefusal(
      () => toEntry(note(), boxes, { cfop: '1102', packFactor: '0' }),
      'amount-not-positive',
      'O fator da embalagem',
    );
  });

  test.each([
    [{}, '12'],
    [{ unitBarcode: null }, null],
    [{ unitBarcode: 'box' }, null],
    [{ taxedQuantity: '2' }, null],
    [{ taxedQuantity: '5' }, null],
    [{ quantity: '0' }, null],
  ])('2 boxes taxed as 24 pieces, with %j, suggest a factor of %s', (changes, factor) => {
    expect(
      plain(
        suggestedPackFactor(
          item({ barcode: 'box', unitBarcode: 'piece', quantity: '2', taxedQuantity: '24', ...changes }),
        ),
      ),
    ).toBe(factor);
  });

  test.each([
    ['a monitored product follows the PMC, rounded down', { priceType: 'M' }, {}, '8.33'],
    ['unless it is set not to', { priceType: 'M', followsPmc: false }, {}, '7'],
    ['or there is none', { priceType: 'M' }, { pmc: null }, '7'],
    ['a free one takes cost plus markup', {}, {}, '6.07'],
    ['unless it has no markup', { markup: null }, {}, '7'],
    ['or no cost', {}, { unitCost: null }, '7'],
  ])('sale price: %s', (_case, product, line, value) => {
    expect(
      plain(
        salePriceOnEntry(
          { priceType: 'L', followsPmc: true, markup: '40', currentPrice: '7', ...product },
          { pmc: '100', packFactor: '12', unitCost: '4.333333', ...line },
        ),
      ),
    ).toBe(value);
  });
});

describe('what is owed', () => {
  const withBonus = note({ items: [item(), item({ cfop: '5910', gross: '30.00' })], total: '130.00' });

  test('bonuses create no debt, and the buyer may reclassify a line', () => {
    expect(plain([[], ['1102', '1102']].map((cfops) => amountOwed(withBonus, cfops)))).toEqual(['100', '130']);
    expect(plain(amountOwed({ ...withBonus, total: '130.02' }, ['1910', '1910']))).toBe('0');
  });

  test.each(['4', '5'])('nor does a note of purpose %s', (purpose) => {
    expect(proposedBills(note({ purpose }), [])).toEqual([]);
  });

  test('with no instalments, one bill falls due on the issue date', () => {
    expect(proposedBills(withBonus, [])).toEqual([{ number: null, dueDate: '2026-03-09', amount: '100.00' }]);
  });

  test('each instalment with a value is a bill', () => {
    const instalments = [
      { number: '1', dueDate: null, amount: '40.00' },
      { number: '2', dueDate: '2026-05-08', amount: '60.00' },
    ];
    expect(proposedBills(note({ instalments: [...instalments, { amount: '0.00' }] }), [])).toEqual([
      { ...instalments[0], dueDate: '2026-03-09' },
      instalments[1],
    ]);
  });
});

describe('properties', () => {
  test('remapping a CFOP twice equals once, and keeps what the line brings in', () => {
    holds(fc.stringMatching(/^[12567][1249][015][0-9]$/), (cfop) => {
      expect(toEntryCfop(toEntryCfop(cfop))).toBe(toEntryCfop(cfop));
      expect(entryNature(toEntryCfop(cfop))).toBe(entryNature(cfop));
    });
  });

  test("converting units never changes a line's total", () => {
    holds(fc.record({ gross: money(100), quantity: units(), st: money() }).map(item), units(), (line, packFactor) => {
      const [boxed, loose] = ['1', packFactor].map((factor) =>
        toEntry({ purpose: '1' }, line, { cfop: '1102', packFactor: factor }),
      );
      expect(loose.cost.eq(boxed.cost) && loose.quantity.eq(boxed.quantity.times(packFactor))).toBe(true);
    });
  });
});
