import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allocatePayment, decimal, spendInOrder, sum } from '../index.ts';
import { expectRefusal, holds, money, plain } from '../testing/figures.ts';

test('R$ 50,00 settles a debt of 30,00 and part of the next, and skips a credit', () => {
  expect(plain(spendInOrder('50', ['30', '-5', '40', '10']))).toEqual(['30', '0', '20', '0']);
});

test('a credit of R$ 5,00 is spent along with a payment of 50,00', () => {
  expect(plain(allocatePayment('50', ['30', '-5', '40']))).toEqual(['30', '-5', '25']);
});

test('a client may pay all that they owe net of credits, and not a cent more', () => {
  expect(plain(allocatePayment('65', ['30', '-5', '40']))).toEqual(['30', '-5', '40']);
  expect(allocatePayment('65.01', ['30', '-5', '40'])).toBeNull();
  expectRefusal(() => allocatePayment('-1', ['30']), 'negative-amount', 'O valor');
  expectRefusal(() => spendInOrder('-1', ['30']), 'negative-amount', 'O valor');
});

describe('properties', () => {
  test('the shares add up to the payment, and none passes its balance', () => {
    holds(fc.array(money()), fc.array(money()), money(), (debts, credits, paid) => {
      const balances = [...debts, ...credits.map((credit) => decimal(credit).negated())];
      const shares = allocatePayment(paid, balances);
      expect(shares === null).toBe(sum(balances).lt(paid));
      expect(shares === null || sum(shares).eq(paid)).toBe(true);
      expect(shares?.filter((share, index) => share.abs().gt(decimal(balances[index]).abs())) ?? []).toEqual([]);
    });
  });
});
