import { type Amount, type Decimal, nonNegative, sum } from '../money/decimal.ts';
import { lessDiscount } from '../money/percent.ts';
import { roundMoney } from '../money/rounding.ts';

export interface KitLine {
  unitValue: Amount;
  /** A percentage. */
  discount: Amount;
  quantity: Amount;
  /** True unless it is set. */
  active?: boolean;
}

export function kitLineTotal({ unitValue, discount, quantity }: KitLine): Decimal {
  return roundMoney(lessDiscount(unitValue, discount).times(nonNegative(quantity, 'A quantidade')));
}

/** The sum of the rounded totals of the active lines. */
export function kitTotal(lines: readonly KitLine[]): Decimal {
  return sum(lines.filter(({ active = true }) => active).map(kitLineTotal));
}
