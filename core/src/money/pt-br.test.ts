import { describe, expect, test } from 'vitest';
import {
  formatDecimal,
  formatMoney,
  formatPercent,
  formatQuantity,
  parseDecimal,
  parseTypedDecimal,
} from '../index.ts';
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

test.each([
  ['1.250,50', '1250.5'],
  ['12.000', '12000'],
  ['1.250.000', '1250000'],
  ['12.50', '12.5'],
  ['1250.5', '1250.5'],
  ['1.250.50', '1250.5'],
  ['1 250,50', '1250.5'],
  ['1,250.50', '1250.5'],
  [',5', '0.5'],
  ['.5', '0.5'],
  ['0.125', '0.125'],
  ['1.2345', '1.2345'],
  ['1,250', '1.25'],
  ['12,', '12'],
  ['050', '50'],
  [' r$ 7,90 ', '7.9'],
  ['-R$\u00a05', '-5'],
  ['R$ -5', '-5'],
  ['12,5 %', '12.5'],
])('typed, %s is %s', (text, figure) => {
  expect(plain(parseTypedDecimal(text))).toBe(figure);
});

test.each([
  '',
  ',',
  '-',
  '--5',
  'dez',
  '1O',
  '1e3',
  '1,2,3',
  '1.25,50',
  '1250.500',
  '12 50',
  '1..5',
  '5%5',
  '1'.repeat(31),
])('typed, "%s" is unclear', (text) => {
  expect(parseTypedDecimal(text)).toBeNull();
});

test('a typed figure is never rounded to fit', () => {
  expect(['12,345', '12,500', '12.0000'].map((text) => parseTypedDecimal(text, 2))).toEqual([null, null, null]);
  expect(plain(['1,5', '1,000', '12,00', '1.000'].map((text) => parseTypedDecimal(text, 0)))).toEqual([
    null,
    null,
    '12',
    '1000',
  ]);
});

describe('properties', () => {
  test('an amount is read the same in each way that people type it', () => {
    holds(money(0, 2e9), (amount) => {
      const written = formatDecimal(amount);
      const bare = written.replaceAll('.', '');
      const ways = [
        written,
        bare,
        formatMoney(amount),
        written.replace(',', '.'),
        bare.replace(',', '.'),
        written.replace(/,?0{1,2}$/, ''),
      ];
      for (const way of ways) expect(parseTypedDecimal(way, 2).eq(amount), way).toBe(true);
    });
  });

  test('what is written is read back the same', () => {
    holds(money(-2e9, 2e9), (amount) => {
      expect(parseDecimal(formatMoney(amount)).eq(amount)).toBe(true);
    });
  });
});
