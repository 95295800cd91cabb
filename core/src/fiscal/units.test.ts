import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  barcodeFactors,
  batchesInUnits,
  ceilingPerUnit,
  packFactorOf,
  sellingBarcode,
  sellingUnits,
  sum,
} from '../index.ts';
import { holds, plain, units } from '../testing/figures.ts';
import { item } from '../testing/samples.ts';

const [CASE, PIECE, OTHER] = ['17890000000011', '7890000000014', '7890000000021'];

/** 2 boxes for R$ 240,00, taxed as 24 pieces. */
const boxes = (changes) =>
  item({
    barcode: CASE,
    unitBarcode: PIECE,
    unit: 'CX',
    quantity: '2',
    taxedQuantity: '24',
    gross: '240.00',
    ...changes,
  });
const shared = (changes) => boxes({ barcode: PIECE, ...changes });
const uncounted = (changes) => boxes({ unitBarcode: null, taxedUnit: 'CX', taxedQuantity: '2', ...changes });
const loose = (changes) => item({ barcode: PIECE, unitBarcode: PIECE, ...changes });

describe('the pack factor', () => {
  const factorOf = (line, known) => {
    const { factor, sure } = packFactorOf(line, known);
    return `${factor}${sure ? '' : '?'}`;
  };

  test.each([
    ['pieces with a barcode of their own', boxes(), {}, '12'],
    ['a smaller box than the last one', boxes({ taxedQuantity: '12' }), { unit: '12', unitBarcode: '1' }, '6'],
    ['boxes of threes, which are sold singly', boxes(), { unitBarcode: '3' }, '36'],
    ['boxes whose piece is a twelfth of what is sold', boxes(), { unitBarcode: '0.0833333333' }, '1'],
    ['a pack that the store sells whole', boxes({ barcode: OTHER }), { barcode: '1' }, '1'],
    ['a product that was registered by its case', boxes(), { barcode: '1' }, '1?'],
    ['one whose form has the pack', boxes(), { barcode: '1', hospitalPack: '12' }, '12'],
    ['pieces that are taxed by the box', boxes({ unit: 'UN', quantity: '24', taxedQuantity: '2' }), {}, '1'],
    ['a third of a box', boxes({ quantity: '0.3333', taxedQuantity: '4' }), {}, '12'],

    ['loose units, after boxes of the same product', loose(), { barcode: '1' }, '1'],
    ['loose units, with a factor of some old box', loose(), { someUnit: '12', usualValue: '10' }, '1?'],
    ['a box, with a factor of some old box', uncounted({ barcode: PIECE }), { someUnit: '12' }, '12?'],
    ['the same unit as last time', uncounted(), { unit: '6', barcode: '12' }, '6'],
    ["a box's known barcode", uncounted(), { barcode: '12' }, '12'],
    ["the pack in the product's form", uncounted({ barcode: PIECE }), { barcode: '1', hospitalPack: '50' }, '50'],
    ['a case that no one has counted', uncounted(), {}, '1?'],
    [
      "pieces under their box's barcode",
      boxes({ unit: 'UN', quantity: '24' }),
      { barcode: '12', unitBarcode: '1' },
      '1',
    ],
    ["pieces taxed under their box's barcode", loose({ unitBarcode: CASE }), { barcode: '1', unitBarcode: '12' }, '1'],
    ['the same unit, at the value of one piece', loose({ unit: 'CX' }), { unit: '12', usualValue: '11' }, '1?'],
    ['the same unit, at a token value', loose({ unit: 'CX', gross: '0.10' }), { unit: '12', usualValue: '11' }, '12'],
    [
      "units under a case's barcode, at the value of one",
      loose({ barcode: CASE, unitBarcode: CASE }),
      { barcode: '12', usualValue: '10' },
      '1?',
    ],
    ['a known case, at any value', uncounted(), { barcode: '12', usualValue: '120' }, '12'],
    [
      'a box that is worth a pack of another day',
      uncounted({ barcode: PIECE }),
      { barcode: '1', packSizes: ['6', '12'], usualValue: '10.5' },
      '12?',
    ],
    ['units that are', loose({ gross: '1200.00' }), { barcode: '1', packSizes: ['12'], usualValue: '10' }, '1'],
    ['tablets out of a pack', loose({ unit: 'CP', taxedQuantity: '0.3333' }), {}, '0.0333333333?'],
    ['pieces that are worth a part of the pack', loose({ taxedQuantity: '1' }), { usualValue: '100' }, '0.1?'],
    ['packs out of a case', loose({ taxedQuantity: '1' }), { usualValue: '10' }, '1'],
    ['a weight is no count of pieces', shared({ taxedUnit: 'Kg.' }), {}, '1'],
    ['nor is a fraction', shared({ taxedQuantity: '5' }), {}, '1'],
    ['nor is nothing', shared({ quantity: '0' }), {}, '1'],

    ['two units under one barcode', shared(), {}, '12?'],
    ['where the taxed unit is a tablet', shared({ taxedUnit: 'COMP' }), {}, '1?'],
    ['where the description counts tablets', shared({ description: 'DIPIRONA 12 CPR' }), {}, '1?'],
    ['where it counts others', shared({ description: 'DIPIRONA 112 CPR' }), {}, '12?'],
    ['where the box costs less than the PMC', shared({ pmc: '150.00' }), {}, '1?'],
    ['where it costs more', shared({ pmc: '15.00', taxedUnit: 'COMP' }), {}, '12?'],
    ['where a unit usually costs what the box does', shared(), { usualValue: '110' }, '1?'],
    ['where it costs what the piece does', shared({ taxedUnit: 'COMP' }), { usualValue: '11' }, '12?'],
    ["where the barcode is a case's", shared({ barcode: CASE, unitBarcode: CASE, taxedUnit: 'COMP' }), {}, '12?'],
    ['once a person has said that pieces are sold', shared({ taxedQuantity: '12' }), { taxedUnit: '1' }, '6'],
    ['once a person has said that boxes are', shared(), { taxedUnit: '0.0833333333' }, '1'],
    ["when the barcode is known to be a box's", shared(), { barcode: '6' }, '12'],
    ['when the last such box had as many', shared(), { unit: '12' }, '12'],
    ['when the form has the pack', shared(), { hospitalPack: '4' }, '4'],
  ])('%s', (_name, line, known, factor) => {
    expect(factorOf(line, known)).toBe(factor);
  });

  test('counted pieces with a known barcode enter as that many, whatever else is remembered', () => {
    const known = fc.record(
      { barcode: units(), unit: units(), hospitalPack: units(), someUnit: units() },
      { requiredKeys: [] },
    );
    holds(units(), units(2), known, (quantity, perBox, memory) => {
      const line = boxes({ quantity, taxedQuantity: String(quantity * perBox) });
      const { factor } = packFactorOf(line, { ...memory, unitBarcode: '1' });
      expect(plain(sellingUnits(quantity, factor))).toBe(line.taxedQuantity);
    });
  });
});

test.each([
  ['2', '12', '24'],
  ['0.3333', '12', '4'],
  ['0.333', '12', '3.996'],
  ['0.3330', '12', '3.996'],
  ['0.9999', '1', '0.9999'],
  ['30', '0.0333333333', '1'],
])('%s packs of %s are %s selling units', (quantity, factor, total) => {
  expect(plain(sellingUnits(quantity, factor))).toBe(total);
});

test.each([
  [boxes(), '12', PIECE, { [CASE]: '12', [PIECE]: '1' }],
  [boxes({ barcode: OTHER }), '1', OTHER, { [OTHER]: '1', [PIECE]: '0.0833333333' }],
  [uncounted(), '12', null, { [CASE]: '12' }],
  [uncounted(), '1', CASE, { [CASE]: null }],
  [shared(), '12', PIECE, { [PIECE]: null }],
  [boxes({ unit: 'UN', quantity: '24' }), '1', PIECE, { [CASE]: null, [PIECE]: null }],
  [item(), '1', null, {}],
])('what the barcodes of a line name: %#', (line, factor, sold, named) => {
  const factors = Object.fromEntries(barcodeFactors(line, factor).map((each) => [each.barcode, each.factor]));
  expect([sellingBarcode(line, factor), plain(factors)]).toEqual([sold, named]);
});

describe('batches', () => {
  const read = (line, factor, ...quantities) => {
    const { batches, addUp } = batchesInUnits(
      line,
      quantities.map((quantity) => ({ quantity })),
      factor,
    );
    return [...batches.map(({ quantity }) => quantity), addUp];
  };

  test.each([
    ['boxes', '12', ['1', '1'], ['12', '12', true]],
    ['pieces', '12', ['6', '18'], ['6', '18', true]],
    ['tablets, where boxes are sold', '1', ['12', '12'], ['1', '1', true]],
    ['selling units, three to a piece', '36', ['70', '2'], ['70', '2', true]],
    ['too few boxes', '12', ['1'], ['12', false]],
    ['too few pieces', '12', ['6', '6'], ['6', '6', false]],
    ['too many', '12', ['30'], ['30', false]],
    ['boxes, and one with no quantity', '12', ['2', '0', ''], ['24', false]],
    ['nothing', '12', ['0'], [false]],
    ['no batch', '12', [], [true]],
  ])('that count %s', (_name, factor, quantities, expected) => {
    expect(read(boxes(), factor, ...quantities)).toEqual(expected);
  });

  test('counted in boxes or in pieces, they are the same batches', () => {
    holds(fc.array(units(), { minLength: 1 }), units(2), (counts, perBox) => {
      const line = boxes({ quantity: plain(sum(counts)), taxedQuantity: plain(sum(counts).times(perBox)) });
      const pieces = counts.map((count) => String(count * perBox));
      expect([read(line, perBox, ...counts), read(line, perBox, ...pieces)]).toEqual([
        [...pieces, true],
        [...pieces, true],
      ]);
    });
  });
});

test.each([
  ["the piece's", '15.00', '12', '10', '15'],
  ["the box's", '180.00', '12', '10', '15'],
  ["the box's, rounded down", '200.00', '12', '10', '16.66'],
  ["a tablet's, where boxes are sold", '15.00', '1', '120', '180'],
  ["the box's, with no cost to compare", '180.00', '12', null, '15'],
  ["the box's, bought for a little more", '114.00', '12', '10', '9.5'],
  ['under the cost either way', '4.00', '12', '10', '4'],
  ['absent', null, '12', '10', null],
])('a PMC that is %s', (_name, pmc, factor, unitCost, ceiling) => {
  expect(plain(ceilingPerUnit(boxes({ pmc }), factor, unitCost))).toBe(ceiling);
});

test("a cheap generic's PMC fits either reading, and the usual one decides", () => {
  const ceilings = [null, '29', '2.40'].map((usual) => ceilingPerUnit(boxes({ pmc: '30.00' }), '12', '2', usual));
  expect(plain(ceilings)).toEqual(['2.5', '30', '2.5']);
});
