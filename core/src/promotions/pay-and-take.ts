import { type Amount, type Decimal, nonNegative } from '../money/decimal.ts';
import { RuleError, wholeNumber } from '../rule-error.ts';

/** Pague/leve: pay for `pay` units and take `take`. */
export interface PayAndTake {
  pay: number;
  take: number;
}

/** The units that are charged. Those left over from the last whole group are paid for. */
export function chargedQuantity({ pay, take }: PayAndTake, quantity: Amount): Decimal {
  if (wholeNumber(pay, 'Pague', 1, 10) >= wholeNumber(take, 'Leve', 2, 15))
    throw new RuleError('pay-not-less-than-take', 'Pague deve ser menor que Leve.');
  const taken = nonNegative(quantity, 'A quantidade');
  return taken.minus(taken.dividedToIntegerBy(take).times(take - pay));
}
