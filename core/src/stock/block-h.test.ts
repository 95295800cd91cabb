import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockH, decimal, sum } from '../index.ts';
import { holds } from '../testing/figures.ts';

const ITEM = {
  productId: 7,
  tillCode: '1004',
  description: 'Dipirona Sódica',
  barcode: '7890000000017',
  unit: 'UN',
  ncm: '30049099',
  cest: '1300200',
  quantity: '25',
  value: '250.00',
};

const linesOf = (...changes) =>
  blockH(
    '2026-12-31',
    '1.1.3.01',
    changes.map((change) => ({ ...ITEM, ...change })),
  ).split('\r\n');

test('25 units worth R$ 250,00', () => {
  expect(linesOf({})).toEqual([
    '|0200|1004|Dipirona Sódica|7890000000017||UN|00|30049099||30|||1300200|',
    '|H001|0|',
    '|H005|31122026|250,00|01|',
    '|H010|1004|UN|25,000|10,000000|250,00|0|||1.1.3.01|250,00|',
    '|H990|4|',
    '',
  ]);
});

test('a quantity has three places, and the unit value is what gives the value back', () => {
  expect(linesOf({ quantity: '2.9996', value: '10.00' })[3]).toContain('|3,000|3,333333|10,00|');
  expect(linesOf({ quantity: '0.0004', value: '0.01' })[3]).toContain('|0,000|25,000000|0,01|');
});

test('a name stays on its line, and a code that is not whole is left blank', () => {
  const odd = { description: ' Kit A|B\r\n5μg 💊', barcode: '123', ncm: '3004', cest: '13', unit: 'FRASCOS' };
  expect(linesOf(odd)[0]).toBe('|0200|1004|Kit A B 5ug|||FRASCO|00|||||||');
});

test("an item with no till's code of its own goes by its id, and never by another's code", () => {
  const lines = linesOf(
    { tillCode: null, productId: 1004 },
    {},
    { productId: 8 },
    { tillCode: 'CFOP5102', productId: 9 },
  );
  expect(lines.slice(0, 4).map((line) => line.split('|')[2])).toEqual(['WG1004', '1004', '8', '9']);
});

test('whatever the texts, lines keep their fields, codes differ, and the total is the sum of the items', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom('|', '\n', '\r', '1', '\u0085') }),
  );
  const value = fc.nat(1e7).map((cents) => decimal(String(cents)).dividedBy(100).toFixed(2));
  const item = fc.record({ productId: fc.nat(3), tillCode: text, description: text, unit: text, value });
  holds(fc.array(item, { minLength: 1 }), (items) => {
    const lines = linesOf(...items).slice(0, -1);
    const fields = (register) => lines.map((line) => line.split('|')).filter(([, name]) => name === register);
    expect(lines.join('')).toMatch(/^[ -~\u00a1-\u00ff]+$/);
    expect(fields('0200').map(({ length }) => length)).toEqual(items.map(() => 15));
    expect(fields('H010').map(({ length }) => length)).toEqual(items.map(() => 13));
    expect(new Set(fields('H010').map(([, , code]) => code)).size).toBe(items.length);
    const total = sum(fields('H010').map((each) => each[6].replace(',', '.')));
    expect(fields('H005')[0][3]).toBe(total.toFixed(2).replace('.', ','));
    expect(fields('H990')[0][2]).toBe(String(lines.length - items.length));
  });
});
