import { expect, test } from 'vitest';
import { pairSales, receiptNumberOf } from '../index.ts';

const sale = (name, minutes, changes) => ({
  name,
  at: new Date(Date.UTC(2026, 2, 10, 12, minutes)),
  total: '20.00',
  goods: '1x2',
  number: null,
  cancelled: false,
  ...changes,
});
const pairs = (pushed, receipts) =>
  pairSales(pushed, receipts).map((pair) => `${pair.sale.name}${pair.receipt.name}${pair.sure ? '' : '?'}`);

test.each([
  ['the same goods and total, within five minutes', 5, {}, ['aX']],
  ['the same number and total, hours apart', 305, { number: '7', goods: '' }, ['aX']],
  ['the same goods and total, later', 6, {}, ['aX?']],
  ['the same total at the same moment', 0, { goods: '' }, ['aX?']],
  ['the same goods at the same moment', 0, { total: '19.00' }, ['aX?']],
  ['the same number and goods', 60, { number: '7', total: '19.00' }, ['aX?']],
  ['the same number and moment', 0, { number: '7', total: '19.00', goods: '' }, ['aX?']],
  ['only the same number', 60, { number: '7', total: '19.00', goods: '' }, []],
  ['only the same total', 60, { goods: '' }, []],
  ['everything, on another shift', 306, { number: '7' }, []],
])('%s', (_name, minutes, changes, expected) => {
  expect(pairs([sale('a', 0, { number: '7' })], [sale('X', minutes, changes)])).toEqual(expected);
});

test('each is paired once: by its number, then by being cancelled alike, then by time', () => {
  expect(pairs([sale('a', 0), sale('b', 3)], [sale('X', 4), sale('Y', 1), sale('Z', 2)])).toEqual(['aY', 'bX']);
  expect(pairs([sale('a', 0, { number: '7' })], [sale('X', 0), sale('Y', 4, { number: '7' })])).toEqual(['aY']);
  expect(pairs([sale('a', 0)], [sale('X', 0, { cancelled: true }), sale('Y', 4)])).toEqual(['aY']);
  expect(pairs([sale('b', 0), sale('a', 0)], [sale('X', 0, { goods: '' }), sale('Y', 4)])).toEqual(['aY', 'bX?']);
});

test('a receipt that was issued again keeps its number, whatever its month, mode and code', () => {
  const key = (month, model, rest) => `3526${month}11222333000181${model}001000004821${rest}`;
  expect(receiptNumberOf(key('03', '65', '1123456783'))).toBe(receiptNumberOf(key('04', '65', '9765432101')));
  expect(receiptNumberOf(key('03', '65', '1123456783'))).toBe('1122233300018165001000004821');
  expect(receiptNumberOf(key('03', '59', '1123456783'))).toBe(key('03', '59', '1123456783'));
});
