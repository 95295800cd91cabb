import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleLinkedNotes, sum } from '../index.ts';
import { holds, money, plain, units } from '../testing/figures.ts';

const line = (nature, product, quantity, cost, more) => ({
  nature,
  product,
  code: `P${product}`,
  cfop: '1102',
  factor: '1',
  units: quantity,
  cost,
  debt: ['purchase', 'billing', 'complement'].includes(nature) ? cost : '0',
  batches: [],
  ...more,
});
const note = (key, references, ...lines) => ({
  key,
  references: [...references],
  lines: lines.map((each, index) => ({ ...each, line: index + 1 })),
});
const stockOf = (...notes) =>
  settleLinkedNotes(notes)
    .lines.filter(({ quantity, cost }) => quantity.gt(0) || cost.gt(0))
    .map(({ key, line: number, quantity, cost }) => `${key}${number} ${quantity} ${cost}`);
const debtsBack = (...notes) => plain(settleLinkedNotes(notes).debtsBack);

const bought = note('A', '', line('purchase', 1, '10', '100'), line('purchase', 2, '5', '300'));

test('a complement adds to the goods that it names, or to all by their value', () => {
  const complement = (product, more) => note('B', 'A', line('complement', product, '0', '20', more));
  expect(stockOf(bought, complement(1))).toEqual(['A1 10 120', 'A2 5 300']);
  expect(stockOf(bought, complement(null, { code: 'P2' }))).toEqual(['A1 10 100', 'A2 5 320']);
  expect(stockOf(bought, complement(null, { code: null }))).toEqual(['A1 10 105', 'A2 5 315']);
  expect(stockOf(complement(1))).toEqual([]);
});

test('deliveries enter at what was billed, with their own charges, and the last takes the odd cent', () => {
  const billed = note('A', '', line('billing', 1, '3', '100'));
  const delivery = (key, more) => note(key, 'A', line('delivery', 1, '1', '1', more));
  expect(stockOf(billed)).toEqual([]);
  expect(stockOf(delivery('B'))).toEqual(['B1 1 1']);
  expect(stockOf(billed, delivery('B'), delivery('C'), delivery('D', { debt: '2' }))).toEqual([
    'B1 1 33.33',
    'C1 1 33.34',
    'D1 1 35.33',
  ]);
});

test('a billing may name its delivery, and its complement follows the goods', () => {
  const notes = [
    note('A', '', line('delivery', 1, '4', '1'), line('delivery', 2, '1', '7')),
    note('B', 'A', line('billing', 1, '4', '100')),
    note('C', 'B', line('complement', 1, '0', '8')),
  ];
  expect(stockOf(...notes)).toEqual(['A1 4 108', 'A2 1 7']);
});

test('refused goods leave the line that brought them, with their debt', () => {
  const refusal = (...lines) => note('B', 'A', ...lines);
  const part = refusal(line('takeBack', 2, '2', '999'));
  expect(stockOf(bought, part)).toEqual(['A1 10 100', 'A2 3 180']);
  expect(debtsBack(bought, part)).toEqual([{ by: 'B', of: 'A', amount: '120', whole: false }]);

  const all = refusal(line('takeBack', 1, '12', '100'), line('takeBack', 2, '5', '300'));
  expect(stockOf(bought, all)).toEqual([]);
  expect(debtsBack(bought, all)).toEqual([{ by: 'B', of: 'A', amount: '400', whole: true }]);
  expect(debtsBack(bought, refusal(line('takeBack', 3, '1', '1')))).toEqual([]);
});

test.each(['A', 'B', 'AB'])(
  'refusing a delivery that was billed ahead undoes both, by a reference to %s',
  (references) => {
    const notes = [
      note('A', '', line('billing', 1, '10', '200')),
      note('B', 'A', line('delivery', 1, '10', '1')),
      note('C', references, line('takeBack', 1, '4', '80')),
    ];
    expect(stockOf(...notes)).toEqual(['B1 6 120']);
    expect(debtsBack(...notes)).toContainEqual({ by: 'C', of: 'A', amount: '80', whole: false });
  },
);

test('a refusal that copies the boxes takes their pieces, and one of a bonus takes the bonus', () => {
  const boxed = note('A', '', line('purchase', 1, '24', '240', { factor: '12' }), line('free', 1, '2', '0'));
  const after = (...parts) => stockOf(boxed, note('B', 'A', line('takeBack', 1, ...parts)));
  expect(after('1', '120')).toEqual(['A1 12 120', 'A2 2 0']);
  expect(after('1', '10')).toEqual(['A1 23 230', 'A2 2 0']);
  expect(after('2', '20', { cfop: '1910' })).toEqual(['A1 24 240']);
});

test('what is delivered past its billing, or refused past its purchase, is told', () => {
  const excesses = (...notes) => plain(settleLinkedNotes(notes).excesses);
  const billed = note('A', '', line('billing', 1, '10', '200'));
  expect(excesses(billed, note('B', 'A', line('delivery', 1, '10', '1')))).toEqual([]);
  expect(excesses(billed, note('B', 'A', line('delivery', 1, '13', '1')))).toEqual([{ key: 'B', line: 1, units: '3' }]);
  expect(excesses(bought, note('B', 'A', line('takeBack', 1, '15', '150')))).toEqual([
    { key: 'B', line: 1, units: '5' },
  ]);
  expect(excesses(note('B', 'A', line('takeBack', 1, '15', '150')))).toEqual([]);
});

test('of two lines of one product, the one with that batch goes back, else the nearest in value', () => {
  const batch = (number, quantity) => ({ number, quantity, expiresOn: '2028-01-01' });
  const twice = note(
    'A',
    '',
    line('purchase', 1, '10', '100', { batches: [batch('X', '4'), batch('Y', '6')] }),
    line('purchase', 1, '10', '200'),
  );
  const refusal = (more) => note('B', 'A', line('takeBack', 1, '5', '100', more));
  expect(stockOf(twice, refusal())).toEqual(['A1 10 100', 'A2 5 100']);
  const [first] = settleLinkedNotes([twice, refusal({ batches: [batch('Y', '5')] })]).lines;
  expect(plain(first)).toMatchObject({ quantity: '5', cost: '50', batches: [batch('X', '4'), batch('Y', '1')] });
});

test('linked notes give the same books in any order, and never less than nothing', () => {
  const nature = fc.constantFrom('purchase', 'billing', 'delivery', 'complement', 'takeBack', 'free');
  const lines = fc.array(fc.tuple(nature, fc.constantFrom(1, 2), units(1, 9), money(1)), {
    minLength: 1,
    maxLength: 3,
  });
  const notes = fc
    .array(fc.tuple(fc.subarray([...'ABCD']), lines), { minLength: 2, maxLength: 4 })
    .map((drawn) =>
      drawn.map(([keys, each], index) => note('ABCD'[index], keys, ...each.map((parts) => line(...parts)))),
    );
  const shuffled = notes.chain((given) =>
    fc.tuple(fc.constant(given), fc.shuffledSubarray(given, { minLength: given.length })),
  );
  holds(shuffled, ([given, reordered]) => {
    const settled = settleLinkedNotes(given);
    expect(plain(settleLinkedNotes(reordered))).toEqual(plain(settled));
    expect(
      settled.lines.every(({ quantity, cost }) => quantity.gte(0) && cost.gte(0) && (quantity.gt(0) || cost.isZero())),
    ).toBe(true);
    const owed = sum(given.flatMap((each) => each.lines.map(({ debt }) => debt)));
    expect(sum(settled.debtsBack.map(({ amount }) => amount)).lte(owed)).toBe(true);
  });
});
