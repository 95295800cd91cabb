import { type Amount, type Decimal, decimal, ZERO } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { wholeNumber } from '../rule-error.ts';

/** Revenue over the number of sales; zero when there was none. */
export function averageTicket(revenue: Amount, sales: number): Decimal {
  return wholeNumber(sales, 'O número de vendas', 0) === 0 ? ZERO : roundMoney(decimal(revenue).dividedBy(sales));
}
