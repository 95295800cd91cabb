import { type Amount, type Decimal, decimal, greater, lesser, nonNegative, sum, ZERO } from '../money/decimal.ts';

/** What each balance takes of an amount that is spent on them in order. A balance under zero takes nothing. */
export function spendInOrder(amount: Amount, balances: readonly Amount[]): Decimal[] {
  let left = nonNegative(amount, 'O valor');
  return balances.map((balance) => {
    const taken = lesser(left, greater(decimal(balance), ZERO));
    left = left.minus(taken);
    return taken;
  });
}

/**
 * What a client's payment takes off each of their balances, in order. A balance under zero is a credit, which is spent
 * along with the money. Null when the payment is more than the client owes.
 */
export function allocatePayment(paid: Amount, balances: readonly Amount[]): Decimal[] | null {
  if (nonNegative(paid, 'O valor').gt(sum(balances))) return null;
  const credits = balances.map((balance) => lesser(decimal(balance), ZERO));
  return spendInOrder(decimal(paid).minus(sum(credits)), balances).map((taken, index) => taken.plus(credits[index]!));
}
