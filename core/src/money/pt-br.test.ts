import { describe, expect, test } from 'vitest';
import { formatDecimal, formatMoney, formatPercent, formatQuantity, parseDecimal } from '../index.ts';
import { holds, money, plain } from '../testing/figures.ts';

test('figures are written the Brazilian way', () => {
  expect(formatDecimal('1234567.895')).toBe('1.234.567,90');
  expect(formatDecimal('1234.5', 0)).toBe('1.235');
  expect(formatDecimal('-0.001')).toBe('0,00');
  expect(formatMoney('-1234.5')).toBe('-R$\u00a01.234,50');
  expect([formatPercent('12.345'), formatPercent('12.345', 1)]).toEqual(['12,35%', '12,3%']);
  expect(['1200.0000', '0.50', '1.23456'].map(formatQuantity)).toEqual(['1.200', '0,5', '1,2346']);
});

test.each([
  ['R$ 1.234.567,56', '1234567.56'],
  ['12,5%', '12.5'],
  ['-1234,50', '-1234.5'],
  ['-1234.56', '-1234.56'],
  ['0.125', '0.125'],
  ['42', '42'],
  ['1'.repeat(30), '1'.repeat(30)],
])('%s is read as %s', (text, figure) => {
  expect(plain(parseDecimal(text))).toBe(figure);
});

test.each(['1.234', '', 'abc', '1,2,3', '1,234.56', '12.34,5', 'x1.5', '1.5x', '1'.repeat(31)])(
  '"%s" is not read',
  (text) => {
    expect(parseDecimal(text)).toBeNull();
  },
);

describe('properties', () => {
  test('what is written is read back the same', () => {
    holds(money(-2e9, 2e9), (amount) => {
      expect(parseDecimal(formatMoney(amount)).eq(amount)).toBe(true);
    });
  });
});
