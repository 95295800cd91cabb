import { type Amount, type Decimal, decimal, greater, lesser, positive } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { wholeNumber } from '../rule-error.ts';

/** From `quantity` units on, each costs its share of `packageValue`. */
export interface EscalatedTier {
  quantity: number;
  packageValue: Amount;
}

function unitValue({ quantity, packageValue }: EscalatedTier): Decimal {
  return positive(packageValue, 'O valor do pacote').dividedBy(wholeNumber(quantity, 'A quantidade', 1));
}

/** The nearest package value whose units cost whole cents, or null when this one's already do. */
export function suggestedPackageValue(tier: EscalatedTier): Decimal | null {
  const even = greater(roundMoney(unitValue(tier)), decimal('0.01')).times(tier.quantity);
  return even.eq(tier.packageValue) ? null : even;
}

/** The unit price at the best tier that a quantity reaches; null under the first. */
export function escalatedUnitPrice(tiers: readonly EscalatedTier[], quantity: Amount): Decimal | null {
  const reached = tiers.filter((tier) => decimal(quantity).gte(tier.quantity)).map(unitValue);
  return reached.length > 0 ? reached.reduce(lesser) : null;
}
