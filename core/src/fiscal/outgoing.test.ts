import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../money/decimal.ts';
import { exitNature, paymentsCovering } from './outgoing.ts';

test.each([
  ['sale', '5102 6102 6108 5405 6404'],
  ['supplierReturn', '5201 5202 6202 5410 6411'],
  ['transfer', '5151 5152 6152 5208 5209 5408 6409'],
  ['other', '5929 6929 5949 5910 5927 1102 1202 2152 52020 15202 51520 15152'],
])("a line of the chain's own note is %s under %s", (nature, codes) => {
  for (const cfop of codes.split(' ')) expect(exitNature({ purpose: '1' }, cfop), cfop).toBe(nature);
});

test('a return note moves goods, and a complementary one does not', () => {
  expect([exitNature({ purpose: '4' }, '5202'), exitNature({ purpose: '2' }, '5102')]).toEqual([
    'supplierReturn',
    'other',
  ]);
});

test('what passes the total is change, out of cash, and what is missing is "other"', () => {
  const paid = [
    { code: '03', amount: '10.00' },
    { code: '01', amount: '20.00' },
  ];
  expect(paymentsCovering('25.00', paid)).toEqual([
    { code: '01', amount: '15.00' },
    { code: '03', amount: '10.00' },
  ]);
  expect(paymentsCovering('31.00', paid).at(-1)).toEqual({ code: '99', amount: '1.00' });
});

test('the payments always add up to the total', () => {
  const amount = fc.nat(1_000_000).map((cents) => (cents / 100).toFixed(2));
  const payment = fc.record({ code: fc.constantFrom('01', '03', '99'), amount });
  fc.assert(
    fc.property(amount, fc.array(payment), (total, payments) => {
      expect(sum(paymentsCovering(total, payments).map((each) => each.amount)).toFixed(2)).toBe(total);
    }),
  );
});
