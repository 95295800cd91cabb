import { expect, test } from 'vitest';
import { expectedTakings } from './expected-takings.ts';
import { payerStanding } from './payer-months.ts';

const POPULAR = { paymentDays: null, contestDays: 90 };

function standing(received, paidOn, terms = POPULAR) {
  const { dueOn, awaited, refused, contestBy } = payerStanding(
    { month: '2026-01-01', expected: '100', received, paidOn },
    terms,
  );
  return [dueOn, awaited.toFixed(), refused.toFixed(), contestBy];
}

test('January is due by the end of February, and what its payment lacks may be contested for 90 days', () => {
  expect(standing('0', null)).toEqual(['2026-02-28', '100', '0', null]);
  expect(standing('94', '2026-02-20')).toEqual(['2026-02-28', '0', '6', '2026-05-21']);
  expect(standing('101', '2026-02-20')).toEqual(['2026-02-28', '0', '0', null]);
  expect(standing('0', '2026-02-20', { paymentDays: 15, contestDays: null })).toEqual(['2026-02-15', '0', '100', null]);
});

const expected = (...given) =>
  [...expectedTakings(...given)].map(([day, amount]) => `${day.slice(5)} ${amount.toFixed(2)}`).sort();

test('Tuesdays that took 100,00 and 200,00 take 150,00, and today only what it has not yet', () => {
  const cash = (soldOn, amount) => ({ soldOn, dueOn: soldOn, amount });
  const past = [cash('2026-02-24', '100'), cash('2026-03-03', '200'), cash('2026-03-10', '40')];
  expect(expected(past, '2026-03-10', '2026-03-17')).toEqual(['03-10 110.00', '03-17 150.00']);
});

test("a Friday's debit that waited out Carnival is expected on Monday in other weeks", () => {
  const past = [{ soldOn: '2026-02-13', dueOn: '2026-02-18', amount: '80' }];
  expect(expected(past, '2026-03-10', '2026-03-22')).toEqual(['03-16 80.00']);
});
