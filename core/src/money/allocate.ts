import { RuleError } from '../rule-error.ts';
import { type Amount, type Decimal, nonNegative, ONE, sum } from './decimal.ts';
import { roundMoney } from './rounding.ts';

/**
 * Spreads an amount over lines in proportion to their weights, losing no cent. Odd cents go to the largest
 * remainders, the earlier line on a tie. Weights that are all zero count as equal.
 */
export function allocate(amount: Amount, weights: readonly Amount[]): Decimal[] {
  if (weights.length === 0) throw new RuleError('nothing-to-allocate', 'Não há linhas para ratear o valor.');
  const given = weights.map((weight) => nonNegative(weight, 'O peso do rateio'));
  const shares = sum(given).isZero() ? given.map(() => ONE) : given;
  const whole = sum(shares);
  const cents = roundMoney(amount).times(100);

  const parts = shares.map((share) => {
    const scaled = cents.abs().times(share);
    return { cents: scaled.dividedToIntegerBy(whole), remainder: scaled.modulo(whole) };
  });
  const oddCents = cents.abs().minus(sum(parts.map((part) => part.cents)));
  const byRemainder = parts.toSorted((a, b) => b.remainder.comparedTo(a.remainder));
  for (const part of byRemainder.slice(0, oddCents.toNumber())) part.cents = part.cents.plus(1);

  return parts.map((part) => part.cents.dividedBy(cents.isNegative() ? -100 : 100));
}
