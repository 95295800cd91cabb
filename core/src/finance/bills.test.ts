import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountDue, repeatBill, settleBill, splitAmount, splitBill, sum } from '../index.ts';
import { day, expectRefusal, holds, money, plain, price } from '../testing/figures.ts';

describe('instalments', () => {
  const plan = { firstDueDate: '2026-01-31', count: 3 };

  test('R$ 100,00 in three instalments is 33,34 + 33,33 + 33,33', () => {
    expect(plain(splitAmount('100.00', 3))).toEqual(['33.34', '33.33', '33.33']);
    expect(plain(splitAmount('-0.05', 3))).toEqual(['-0.03', '-0.01', '-0.01']);
  });

  test('they fall due every 30 days', () => {
    expect(plain(splitBill('100', plan))).toEqual([
      { dueDate: '2026-01-31', amount: '33.34' },
      { dueDate: '2026-03-02', amount: '33.33' },
      { dueDate: '2026-04-01', amount: '33.33' },
    ]);
  });

  test('rent repeats on the same day of each month', () => {
    expect(plain(repeatBill('2500', { ...plan, monthly: true }))).toEqual(
      ['2026-01-31', '2026-02-28', '2026-03-31'].map((dueDate) => ({ dueDate, amount: '2500' })),
    );
  });

  test('wrong amounts and counts are named', () => {
    expectRefusal(() => splitAmount('1', 0), 'out-of-range', 'O número de parcelas');
    expectRefusal(() => repeatBill('1', { ...plan, count: 1.5 }), 'out-of-range', 'O número de parcelas');
    expectRefusal(() => repeatBill('0', plan), 'amount-not-positive', 'O valor');
    expectRefusal(() => splitBill('0', plan), 'amount-not-positive', 'O valor');
    expectRefusal(() => splitBill('0.01', { ...plan, count: 2 }), 'too-many-parts', '2 parcelas');
  });
});

describe('paying a bill of R$ 100,00, or R$ 95,00 up to 10 March', () => {
  const bill = { amount: '100', earlyAmount: '95', dueDate: '2026-03-10' };

  test('the early amount holds through the due date', () => {
    expect(plain(['2026-03-10', '2026-03-11'].map((paidOn) => amountDue(bill, paidOn)))).toEqual(['95', '100']);
    expect(plain(['0', '120'].map((earlyAmount) => amountDue({ ...bill, earlyAmount }, '2026-03-01')))).toEqual([
      '100',
      '100',
    ]);
  });

  test.each([
    ['2026-03-10', '95', { discount: '5', shortfall: '0', interest: '0' }],
    ['2026-03-10', '98', { discount: '2', shortfall: '0', interest: '0' }],
    ['2026-03-10', '60', { discount: '5', shortfall: '35', interest: '0' }],
    ['2026-03-11', '95', { discount: '0', shortfall: '5', interest: '0' }],
    ['2026-03-11', '102.50', { discount: '0', shortfall: '0', interest: '2.5' }],
  ])('on %s with %s leaves %j', (paidOn, amount, settlement) => {
    expect(plain(settleBill(bill, { paidOn, amount }))).toEqual(settlement);
  });

  test('neither the bill nor the payment may be zero', () => {
    expectRefusal(() => settleBill(bill, { paidOn: '2026-03-10', amount: '0' }), 'amount-not-positive', 'O valor pago');
    expectRefusal(() => amountDue({ ...bill, amount: '0' }, '2026-03-10'), 'amount-not-positive', 'O valor');
  });
});

describe('properties', () => {
  test('the instalments always add up to the bill, and only the first differs', () => {
    holds(money(), fc.integer({ min: 1, max: 120 }), (amount, count) => {
      const [first, ...others] = splitAmount(amount, count);
      expect(others).toHaveLength(count - 1);
      expect(sum([first, ...others]).eq(amount)).toBe(true);
      expect(others.every((part) => part.eq(others[0]) && part.lte(first))).toBe(true);
    });
  });

  test('what was paid, forgiven and left owing, less interest, is the bill', () => {
    holds(
      fc.record({ amount: price, earlyAmount: price, dueDate: day }),
      fc.record({ amount: price, paidOn: day }),
      (bill, payment) => {
        const { discount, shortfall, interest } = settleBill(bill, payment);
        expect(sum([payment.amount, discount, shortfall]).minus(interest).eq(bill.amount)).toBe(true);
      },
    );
  });
});
