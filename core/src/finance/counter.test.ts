import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  availableCredit,
  cashTotals,
  commission,
  countDifferences,
  daysBetween,
  debtDueDate,
  lastClosingDate,
  loyaltyPoints,
  redeemPrize,
  sum,
} from '../index.ts';
import { day, expectRefusal, holds, money, percent, plain, price } from '../testing/figures.ts';

describe('a cash register', () => {
  const register = {
    salePayments: [
      { code: '01', amount: '500' },
      { code: '03', amount: '800' },
    ],
    receipts: [
      { code: '01', amount: '70' },
      { code: '17', amount: '30' },
    ],
    otherStores: '25',
    subsidy: '120',
    returns: '45',
    cashReturns: '15',
    topUps: '20',
    supplied: '50',
    withdrawn: '300',
    openingFloat: '100',
  };

  test('sales count the subsidy and the returns; the general total counts only money', () => {
    expect(plain(cashTotals(register))).toEqual({
      sales: '1375',
      receiptsSubtotal: '100',
      receipts: '75',
      general: '1155',
    });
  });

  test('the drawer should hold the float and all cash movements; a card only its payments', () => {
    expect(
      plain(
        countDifferences(register, [
          { code: '01', amount: '420' },
          { code: '03', amount: '800' },
        ]),
      ),
    ).toEqual([
      { code: '01', expected: '425', difference: '-5' },
      { code: '03', expected: '800', difference: '0' },
    ]);
  });

  test('absent figures are zero', () => {
    const onlySales = { salePayments: register.salePayments };
    expect(plain(cashTotals(onlySales))).toEqual({
      sales: '1300',
      receiptsSubtotal: '0',
      receipts: '0',
      general: '1300',
    });
    expect(plain(countDifferences(onlySales, [{ code: '01', amount: '501' }])[0].difference)).toBe('1');
  });
});

describe('credit', () => {
  test.each([
    [{ limit: '500', openDebt: '120.50', allowed: true }, '379.5'],
    [{ limit: '500', openDebt: '600', allowed: true }, '0'],
    [{ limit: '500', openDebt: '0', allowed: false }, '0'],
    [{ limit: '0', openDebt: '-10', allowed: true }, '0'],
  ])('%j may still buy %s', (account, available) => {
    expect(plain(availableCredit(account))).toBe(available);
  });

  test.each([
    ['2026-03-09', 10, '2026-03-10'],
    ['2026-03-10', 10, '2026-04-10'],
    ['2026-01-31', 31, '2026-02-28'],
    ['2026-03-10', 0, '2026-03-25'],
  ])('bought on %s with payment day %i, it falls due on %s', (soldOn, paymentDay, dueDate) => {
    expect(debtDueDate(soldOn, { paymentDay, termDays: 15 })).toBe(dueDate);
  });

  test.each([
    ['2026-03-10', 10, '2026-03-10'],
    ['2026-03-09', 10, '2026-02-10'],
    ['2026-03-30', 31, '2026-02-28'],
    ['2026-03-09', 0, '2026-03-09'],
  ])('on %s, an agreement with closing day %i last closed on %s', (today, closingDay, date) => {
    expect(lastClosingDate(today, closingDay)).toBe(date);
  });

  test('wrong terms are named', () => {
    expectRefusal(() => lastClosingDate('2026-03-09', 32), 'out-of-range', 'O dia de fechamento');
    expectRefusal(() => availableCredit({ limit: '-1' }), 'negative-amount', 'O limite');
    expectRefusal(() => debtDueDate('2026-03-09', { paymentDay: 32 }), 'out-of-range', 'O dia de pagamento');
    expectRefusal(() => debtDueDate('2026-03-09', { paymentDay: 0, termDays: -1 }), 'out-of-range', 'O prazo');
  });
});

describe('commission and loyalty', () => {
  test('3% of R$ 59,90 is R$ 1,80, and half for a seller with a factor of 50', () => {
    expect(
      plain([commission('59.90', { percent: '3' }), commission('59.90', { percent: '3', sellerFactor: '50' })]),
    ).toEqual(['1.8', '0.9']);
  });

  test('whole points are earned on the lines that earn any', () => {
    expect(
      loyaltyPoints(
        [
          { netValue: '19.90', earnsPoints: true },
          { netValue: '50', earnsPoints: false },
        ],
        '2',
      ),
    ).toBe(39);
    expect(loyaltyPoints([{ netValue: '-0.10', earnsPoints: true }], '1')).toBe(0);
  });

  test('a prize takes its points and one unit of its stock', () => {
    expect(redeemPrize(300, { points: 300, stock: 2 })).toEqual({ balance: 0, stock: 1 });
    expectRefusal(() => redeemPrize(-20, { points: 300, stock: 2 }), 'not-enough-points', ': 320.');
    expectRefusal(() => redeemPrize(300, { points: 300, stock: 0 }), 'prize-out-of-stock', 'sem saldo');
  });

  test('wrong rates and counts are named', () => {
    expectRefusal(() => commission('1', { percent: '-1' }), 'negative-amount', 'A comissão');
    expectRefusal(() => commission('1', { percent: '1', sellerFactor: '-1' }), 'negative-amount', 'O fator');
    expectRefusal(() => loyaltyPoints([], '-1'), 'negative-amount', 'A taxa');
    expectRefusal(() => redeemPrize(1, { points: 0, stock: 1 }), 'out-of-range', 'O número de pontos');
    expectRefusal(() => redeemPrize(0.5, { points: 1, stock: 1 }), 'out-of-range', 'O saldo de pontos');
    expectRefusal(() => redeemPrize(1, { points: 1, stock: -1 }), 'out-of-range', 'O saldo do prêmio');
  });
});

describe('properties', () => {
  test('a return takes back exactly the commission and the points that its sale gave', () => {
    holds(price, percent, percent, (value, rate, sellerFactor) => {
      const both = [value, `-${value}`];
      expect(sum(both.map((net) => commission(net, { percent: rate, sellerFactor }))).isZero()).toBe(true);
      const [earned, lost] = both.map((netValue) => loyaltyPoints([{ netValue, earnsPoints: true }], rate));
      expect(earned + lost).toBe(0);
    });
  });

  test('what each form of payment should hold adds up to the general total plus the float', () => {
    const codes = ['01', '03', '17'];
    const payments = fc.array(fc.record({ code: fc.constantFrom(...codes), amount: money() }));
    holds(
      fc.record({
        salePayments: payments,
        receipts: payments,
        withdrawn: money(),
        topUps: money(),
        openingFloat: money(),
      }),
      (register) => {
        const counts = countDifferences(
          register,
          codes.map((code) => ({ code, amount: '0' })),
        );
        expect(
          sum(counts.map(({ expected }) => expected))
            .minus(register.openingFloat)
            .eq(cashTotals(register).general),
        ).toBe(true);
      },
    );
  });

  test('a payment day comes after the sale and within 31 days of it', () => {
    holds(day, fc.integer({ min: 1, max: 31 }), (soldOn, paymentDay) => {
      const wait = daysBetween(soldOn, debtDueDate(soldOn, { paymentDay, termDays: 0 }));
      expect(wait >= 1 && wait <= 31).toBe(true);
    });
  });
});
