import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleLinkedNotes } from '../fiscal/linked-notes.ts';
import { sum } from '../money/decimal.ts';
import { compareDelivery } from './delivery.ts';

const batch = (number, quantity) => ({ number, expiresOn: '2028-01-01', quantity });
const found = (units, more) => ({ units, damaged: false, batch: null, expiresOn: null, ...more });
const plain = (value) => JSON.parse(JSON.stringify(value));

test('of 10 bought and 2 free, 9 sound and 1 damaged leave 2 short, and the bonus is what is missing', () => {
  const lines = [
    { line: 1, units: '2', debt: '0', batches: [] },
    { line: 2, units: '10', debt: '50', batches: [] },
  ];
  expect(plain(compareDelivery(lines, [found('9'), found('1', { damaged: true })]))).toMatchObject({
    sound: '9',
    damaged: '1',
    short: '2',
    lines: [
      { line: 2, units: '9' },
      { line: 1, units: '0' },
    ],
    extra: { units: '0' },
  });
});

test("a batch that was seen wins over the document's, which stand for the units that no one read", () => {
  const lines = [{ line: 1, units: '10', debt: '50', batches: [batch('A', '5'), batch('B', '5')] }];
  const seen = [found('5', { batch: 'B' }), found('2', { batch: 'C', expiresOn: '2028-01-01' }), found('3')];
  expect(compareDelivery(lines, seen).lines[0].batches).toEqual([batch('A', '3'), batch('B', '5'), batch('C', '2')]);
});

const units = fc.integer({ min: 1, max: 30 });
const name = fc.constantFrom('A', 'B', 'C');
const someLines = fc
  .array(fc.tuple(units, fc.nat(9999), name), { minLength: 1, maxLength: 4 })
  .map((all) =>
    all.map(([n, debt, number], line) => ({ line, units: `${n}`, debt: `${debt}`, batches: [batch(number, `${n}`)] })),
  );
const someFound = fc.array(fc.record({ units: units.map(String), damaged: fc.boolean(), batch: fc.option(name) }), {
  maxLength: 5,
});

test('every sound unit goes to a line or to the extras, and no line gets more units or batches than it has room for', () => {
  fc.assert(
    fc.property(someLines, someFound, (lines, goods) => {
      const { sound, lines: filled, extra } = compareDelivery(lines, goods);
      expect(sum([...filled, extra].map((each) => each.units)).eq(sound)).toBe(true);
      for (const each of filled) {
        expect(each.units.lte(lines[each.line].units)).toBe(true);
        expect(each.units.eq(lines[each.line].units) || extra.units.isZero()).toBe(true);
        expect(sum(each.batches.map(({ quantity }) => quantity)).lte(each.units)).toBe(true);
      }
    }),
  );
});

test('stock, refusal and credit add up to the invoice, and a refusal of what was short takes no more goods', () => {
  const linked = (line, nature) => ({
    ...line,
    nature,
    product: 1,
    code: null,
    cfop: '1102',
    factor: '1',
    cost: line.debt,
  });
  fc.assert(
    fc.property(someLines, someFound, units, (lines, goods, refused) => {
      const compared = compareDelivery(lines, goods);
      const arrivalOf = ({ line }) => compared.lines.find((each) => each.line === line);
      const bought = lines.map((line) => ({ ...linked(line, 'purchase'), arrived: arrivalOf(line) }));
      const back = linked({ line: 1, units: `${refused}`, debt: '10', batches: [] }, 'takeBack');
      const settled = settleLinkedNotes([
        { key: '1', references: [], lines: bought },
        { key: '2', references: ['1'], lines: [back] },
      ]);
      const parts = [
        ...settled.lines.map(({ cost }) => cost),
        settled.debtsBack[0].amount,
        ...settled.shortages.values(),
      ];
      expect(sum(parts).eq(sum(lines.map(({ debt }) => debt)))).toBe(true);
      expect(sum(settled.lines.map(({ quantity }) => quantity)).toNumber()).toBe(
        Math.max(0, Math.min(compared.sound.toNumber(), compared.expected.toNumber() - refused)),
      );
    }),
  );
});
