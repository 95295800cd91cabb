import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTotal, lineCost, lineTotal, receiptLines, sum } from '../index.ts';
import { holds, money, plain } from '../testing/figures.ts';
import { item } from '../testing/samples.ts';

describe("a note's total", () => {
  test('every charge is in the landed cost, and a line may be kept out of the total', () => {
    const charged = item({
      st: '8',
      fcpSt: '1',
      freight: '4',
      insurance: '0.50',
      other: '0.25',
      ipi: '2',
      otherTaxes: '0.10',
      discount: '10',
      exemptIcms: '3',
    });
    expect(plain([lineCost(charged), lineTotal(charged), lineTotal({ ...charged, countsInTotal: false })])).toEqual([
      '102.85',
      '102.85',
      '2.85',
    ]);
  });

  const items = [item({ discount: '1.00', st: '8.00', fcpSt: '1.00' })];

  test.each([
    ['108.50', undefined, '108', true, null],
    ['108.51', undefined, '108', false, null],
    ['99.00', undefined, '108', false, 'unsplit-discount'],
    ['99.00', { splitDiscount: false }, '99', true, null],
    ['90.00', { splitDiscount: false }, '99', false, null],
    ['108.00', { splitDiscount: false }, '99', false, 'split-discount'],
    ['99.00', { splitDiscount: true, excludeSt: true }, '99', true, null],
    ['108.00', { splitDiscount: true, excludeSt: true }, '99', false, 'include-st'],
  ])('declared as %s under %j, the lines give %s', (total, options, computed, matches, prompt) => {
    expect(plain(checkTotal({ items, total }, options))).toMatchObject({ computed, matches, prompt });
  });
});

describe('a receipt', () => {
  const nets = (total, items) => plain(receiptLines({ payable: total, items })?.lines.map(({ net }) => net) ?? null);

  test('freight is not revenue', () => {
    const items = [item({ freight: '5.00', discount: '10.00' })];
    expect(plain(receiptLines({ payable: '95.00', items }))).toEqual({
      freight: '5',
      lines: [{ item: items[0], net: '90' }],
    });
  });

  test('rounding is spread over the lines; a larger gap or a negative line is no receipt', () => {
    expect(nets('199.50', [item(), item()])).toEqual(['99.75', '99.75']);
    expect(nets('199.49', [item(), item()])).toBeNull();
    expect(nets('99.00', [item(), item({ discount: '101.00' })])).toBeNull();
    expect(nets('0.00', [item({ discount: '100.00' })])).toEqual(['0']);
  });
});

describe('properties', () => {
  test("a receipt's lines and freight add up to what the customer paid", () => {
    holds(
      fc.array(fc.record({ gross: money(100), freight: money(0, 999) }).map(item), { minLength: 1 }),
      money(-50, 50),
      (items, gap) => {
        const total = sum([gap, ...items.map(lineTotal)]).toFixed(2);
        const { lines, freight } = receiptLines({ items, payable: total });
        expect(sum([freight, ...lines.map(({ net }) => net)]).eq(total)).toBe(true);
      },
    );
  });
});
