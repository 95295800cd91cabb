import type { Payment } from '../fiscal/document.ts';
import { type Amount, type Decimal, decimal, sum } from '../money/decimal.ts';

const CASH = '01';

/** What went through one register, or through all of a day's. Payments are net of change, and absent figures are zero. */
export interface CashMovement {
  salePayments: readonly Payment[];
  /** Clients paying their debts. */
  receipts?: readonly Payment[];
  /** The part of `receipts` that settles another store's debts. */
  otherStores?: Amount;
  subsidy?: Amount;
  returns?: Amount;
  /** The part of `returns` that was paid back in cash. */
  cashReturns?: Amount;
  /** Recargas: phone top-ups, paid in cash. */
  topUps?: Amount;
  /** Suprimento and sangria: cash put in and taken out. */
  supplied?: Amount;
  withdrawn?: Amount;
  openingFloat?: Amount;
}

export interface CashTotals {
  sales: Decimal;
  receiptsSubtotal: Decimal;
  /** Without what was received for other stores. */
  receipts: Decimal;
  /** All the money that the period brought in. Freight is already inside the payments. */
  general: Decimal;
}

function totalOf(payments: readonly Payment[]): Decimal {
  return sum(payments.map(({ amount }) => amount));
}

function otherCash({ topUps = '0', supplied = '0', withdrawn = '0', cashReturns = '0' }: CashMovement): Decimal {
  return sum([topUps, supplied]).minus(sum([withdrawn, cashReturns]));
}

export function cashTotals(movement: CashMovement): CashTotals {
  const { salePayments, receipts = [], otherStores = '0', subsidy = '0', returns = '0' } = movement;
  const [sold, received] = [totalOf(salePayments), totalOf(receipts)];
  return {
    sales: sum([sold, subsidy]).minus(decimal(returns)),
    receiptsSubtotal: received,
    receipts: received.minus(decimal(otherStores)),
    general: sum([sold, received, otherCash(movement)]),
  };
}

/** For each payment code that was counted: what there should be, and counted less that. */
export function countDifferences(
  movement: CashMovement,
  counted: readonly Payment[],
): { code: string; expected: Decimal; difference: Decimal }[] {
  const { salePayments, receipts = [], openingFloat = '0' } = movement;
  return counted.map(({ code, amount }) => {
    const paid = totalOf([...salePayments, ...receipts].filter((payment) => payment.code === code));
    const expected = code === CASH ? sum([paid, openingFloat, otherCash(movement)]) : paid;
    return { code, expected, difference: decimal(amount).minus(expected) };
  });
}
