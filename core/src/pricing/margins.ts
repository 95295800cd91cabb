import { type Amount, type Decimal, decimal, nonNegative } from '../money/decimal.ts';
import { percentOf } from '../money/percent.ts';

function profitOver(base: 'cost' | 'price', price: Amount, cost: Amount | null): Decimal | null {
  if (cost === null || nonNegative(cost, 'O custo').isZero()) return null;
  return percentOf(decimal(price).minus(cost), base === 'cost' ? cost : price);
}

/** Profit as a percentage of cost. With no cost it is unknown, not zero. */
export function markup(price: Amount, cost: Amount | null): Decimal | null {
  return profitOver('cost', price, cost);
}

/** Profit as a percentage of price. With no cost it is unknown, not 100. */
export function margin(price: Amount, cost: Amount | null): Decimal | null {
  return profitOver('price', price, cost);
}
