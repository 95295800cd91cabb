import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pricePerUnit, reprice, repricedValue, withEnding } from '../index.ts';
import { expectRefusal, holds, plain, price } from '../testing/figures.ts';

const prices = { sale: '19.90', purchase: '12.00', promotion: '0' };

test.each([
  [{ change: 'fixed', value: '15.555' }, '15.56'],
  [{ change: 'increase', unit: 'percent', base: 'sale', value: '4.5' }, '20.8'],
  [{ change: 'increase', unit: 'percent', base: 'purchase', value: '50' }, '18'],
  [{ change: 'increase', unit: 'amount', base: 'sale', value: '1.10' }, '21'],
  [{ change: 'decrease', unit: 'percent', base: 'sale', value: '10' }, '17.91'],
  [{ change: 'decrease', unit: 'amount', base: 'sale', value: '2' }, '17.9'],
  [{ change: 'decrease', unit: 'amount', base: 'sale', value: '25' }, '0'],
  [{ change: 'increase', unit: 'amount', base: 'promotion', value: '1' }, null],
])('%j gives %s', (change, value) => {
  expect(plain(repricedValue(prices, { target: 'sale', ...change }))).toBe(value);
});

test('only the target price changes, and none when the base price is missing', () => {
  const change = { target: 'promotion', change: 'decrease', unit: 'percent', value: '10' };
  expect(plain(reprice(prices, { ...change, base: 'sale' }))).toEqual({ ...prices, promotion: '17.91' });
  expect(reprice(prices, { ...change, base: 'credit' })).toEqual(prices);
});

test('an ending moves a price up to the next one that has it', () => {
  expect(plain(['17.10', '17.90', '17.91', '0.20', '0'].map((value) => withEnding(value, '90')))).toEqual([
    '17.9',
    '17.9',
    '18.9',
    '0.9',
    '0',
  ]);
});

test.each([
  ['3.02', ['3.35'], '2.9'],
  ['3.51', ['3.90'], '2.9'],
  ['17.91', ['19.90'], '18.9'],
  ['0.45', ['0.50'], '0.45'],
  ['3.69', ['3.35'], '3.9'],
  ['3.02', ['0', '3.35'], '2.9'],
])('%s, changed from %j, ends at %s', (value, from, ended) => {
  expect(plain(withEnding(value, '90', from))).toBe(ended);
});

test('a hospital pack of 100 at R$ 87,50 is R$ 0,88 a unit', () => {
  expect(plain(pricePerUnit('87.50', '100'))).toBe('0.88');
});

test('wrong figures are named', () => {
  expectRefusal(
    () => repricedValue(prices, { change: 'fixed', value: '0' }),
    'amount-not-positive',
    'O valor do ajuste',
  );
  expectRefusal(() => withEnding('-1', '99'), 'negative-amount', 'O preço');
  expectRefusal(() => pricePerUnit('-1', '1'), 'negative-amount', 'O preço');
  expectRefusal(() => pricePerUnit('1', '0'), 'amount-not-positive', 'O tamanho da embalagem');
});

describe('properties', () => {
  test('an increase never lowers a price, and a decrease never raises it or passes zero', () => {
    holds(price, price, fc.constantFrom('amount', 'percent'), (sale, value, unit) => {
      const [up, down] = ['increase', 'decrease'].map((change) =>
        repricedValue({ sale }, { target: 'sale', base: 'sale', change, unit, value }),
      );
      expect(up.gte(sale) && down.lte(sale) && down.gte(0)).toBe(true);
    });
  });

  test('an ending never reverses or cancels a change', () => {
    holds(price, price, fc.constantFrom('90', '99'), (value, former, cents) => {
      const ended = withEnding(value, cents, [former]);
      if (Number(value) !== Number(former)) expect(ended.cmp(former)).toBe(Math.sign(value - former));
      expect(ended.gt(0) && ended.minus(value).abs().lt(1)).toBe(true);
    });
  });

  test('an ending adds less than R$ 1,00', () => {
    holds(price, fc.constantFrom('90', '99'), (value, cents) => {
      const ended = withEnding(value, cents);
      expect(ended.toFixed(2).slice(-2)).toBe(cents);
      expect(ended.gte(value) && ended.minus(value).lt(1)).toBe(true);
    });
  });
});
