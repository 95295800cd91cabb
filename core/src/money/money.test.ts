import { Decimal } from 'decimal.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addPercent,
  allocate,
  decimal,
  floorMoney,
  isDecimalText,
  lessDiscount,
  percentOf,
  roundMoney,
  roundQuantity,
  roundUnitCost,
  sum,
} from '../index.ts';
import { expectRefusal, holds, money, percent, plain } from '../testing/figures.ts';

describe('amounts', () => {
  test('ten times 0,10 is exactly 1', () => {
    expect(plain(sum(Array(10).fill('0.10')))).toBe('1');
  });

  test.each(['12', '-12.50', '+1', '.55', '5.', '1'.repeat(40)])('%s is an amount', (text) => {
    expect(decimal(text).eq(text)).toBe(true);
  });

  test.each(['', '.', '1,50', '1e3', '0x10', 'NaN', ' 1', '1 ', '1'.repeat(41)])('"%s" is not', (text) => {
    expect(isDecimalText(text)).toBe(false);
    expectRefusal(() => decimal(text), 'invalid-amount', `Valor inválido: ${text}.`);
  });

  test.each([0.1, null, undefined, new Decimal(NaN), new Decimal(Infinity)])('%s is refused', (value) => {
    expectRefusal(() => decimal(value), 'invalid-amount', 'Valor inválido');
  });

  test('very small and very large figures are written without an exponent', () => {
    expect(plain([decimal('0.00000001'), decimal('1'.padEnd(25, '0'))])).toEqual(['0.00000001', '1'.padEnd(25, '0')]);
  });

  test("a host program's Decimal settings change nothing", () => {
    Decimal.set({ precision: 2, rounding: Decimal.ROUND_DOWN });
    const total = roundMoney(decimal(new Decimal('1234.565')).times(1));
    Decimal.set({ defaults: true });
    expect(plain(total)).toBe('1234.57');
  });
});

describe('rounding', () => {
  test('a half goes away from zero', () => {
    expect(plain(['1.005', '-1.005', '1.0049'].map(roundMoney))).toEqual(['1.01', '-1.01', '1']);
  });

  test('costs keep 6 places, quantities 4, and a ceiling is rounded down', () => {
    expect(plain([roundUnitCost('1.2345675'), roundQuantity('1.23455'), floorMoney('8.999')])).toEqual([
      '1.234568',
      '1.2346',
      '8.99',
    ]);
  });
});

describe('percentages', () => {
  test('R$ 19,90 plus 12,5% is R$ 22,39, and less 10% is R$ 17,91', () => {
    expect(plain([addPercent('19.90', '12.5'), addPercent('19.90', '-10')])).toEqual(['22.39', '17.91']);
  });

  test('1 is 33,33% of 3, and no percentage of zero', () => {
    expect(plain([percentOf('1', '3'), percentOf('1', '3', 4), percentOf('1', '0')])).toEqual([
      '33.33',
      '33.3333',
      null,
    ]);
  });

  test('a discount runs from 0 to 100 and is not rounded', () => {
    expect(plain([lessDiscount('9.99', '15'), lessDiscount('9.99', '100')])).toEqual(['8.4915', '0']);
    expectRefusal(() => lessDiscount('1', '100.01'), 'discount-too-high', '100%');
    expectRefusal(() => lessDiscount('1', '-1'), 'negative-amount', 'O desconto não pode ser menor que zero.');
    expectRefusal(() => lessDiscount('-1', '1'), 'negative-amount', 'O preço');
  });
});

describe('allocation', () => {
  test.each([
    ['10.00', ['1', '1', '1'], ['3.34', '3.33', '3.33']],
    ['0.10', ['1', '2', '4'], ['0.01', '0.03', '0.06']],
    ['-0.05', ['70', '30'], ['-0.04', '-0.01']],
    ['1.00', ['0', '0'], ['0.5', '0.5']],
    ['1.00', ['0', '3'], ['0', '1']],
  ])('%s over %j is %j', (amount, weights, parts) => {
    expect(plain(allocate(amount, weights))).toEqual(parts);
  });

  test('it needs lines, and weights that are not negative', () => {
    expectRefusal(() => allocate('1', []), 'nothing-to-allocate', 'Não há linhas');
    expectRefusal(() => allocate('1', ['-1']), 'negative-amount', 'O peso');
  });
});

describe('properties', () => {
  test('an allocation loses no cent, and each part is within a cent of its exact share', () => {
    holds(money(-1_000_000), fc.array(money(1), { minLength: 1 }), (amount, weights) => {
      const parts = allocate(amount, weights);
      expect(sum(parts).eq(amount)).toBe(true);
      for (const [line, part] of parts.entries()) {
        expect(
          part
            .minus(decimal(amount).times(weights[line]).dividedBy(sum(weights)))
            .abs()
            .lt('0.01'),
        ).toBe(true);
      }
    });
  });

  test('a refund rounds to the same cents as its charge', () => {
    holds(money(), money(1, 999), (amount, divisor) => {
      const exact = decimal(amount).dividedBy(divisor);
      expect(roundMoney(exact.negated()).plus(roundMoney(exact)).isZero()).toBe(true);
    });
  });

  test('a discount never raises a price nor makes it negative', () => {
    holds(money(), percent, (amount, discount) => {
      const net = lessDiscount(amount, discount);
      expect(net.gte(0) && net.lte(amount)).toBe(true);
    });
  });
});
