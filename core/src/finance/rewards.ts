import { type Amount, type Decimal, decimal, nonNegative, sum } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { RuleError, wholeNumber } from '../rule-error.ts';

/** A seller's commission on a line. A return has a negative net value, and takes back as much as its sale gave. */
export function commission(netValue: Amount, rates: { percent: Amount; sellerFactor?: Amount }): Decimal {
  const rate = nonNegative(rates.percent, 'A comissão').times(
    nonNegative(rates.sellerFactor ?? '100', 'O fator de comissão'),
  );
  return roundMoney(decimal(netValue).times(rate).dividedBy(10_000));
}

/** The whole points that a sale earns on its lines in categories that earn any. A return's are negative. */
export function loyaltyPoints(
  lines: readonly { netValue: Amount; earnsPoints: boolean }[],
  pointsPerReal: Amount,
): number {
  const earning = sum(lines.filter(({ earnsPoints }) => earnsPoints).map(({ netValue }) => netValue));
  // Adding zero turns a negative zero into a plain one.
  return earning.times(nonNegative(pointsPerReal, 'A taxa de pontos')).truncated().toNumber() + 0;
}

/** A card's points and a prize's stock after one is redeemed. */
export function redeemPrize(
  balance: number,
  prize: { points: number; stock: number },
): { balance: number; stock: number } {
  const missing =
    wholeNumber(prize.points, 'O número de pontos', 1) -
    wholeNumber(balance, 'O saldo de pontos', Number.MIN_SAFE_INTEGER);
  if (wholeNumber(prize.stock, 'O saldo do prêmio', 0) === 0)
    throw new RuleError('prize-out-of-stock', 'Este prêmio está sem saldo.');
  if (missing > 0) throw new RuleError('not-enough-points', `Pontos que faltam para este prêmio: ${missing}.`);
  return { balance: balance - prize.points, stock: prize.stock - 1 };
}
