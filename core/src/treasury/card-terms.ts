import { addDays, type IsoDate } from '../dates/calendar.ts';
import { type Amount, type Decimal, decimal } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { nextBankingDay } from './banking-days.ts';

/** The ways to pay whose money reaches a bank and not the drawer, each with its payment codes and its usual term in days. */
// Stryker disable all: a table of facts, which a test could only repeat.
export const CARD_METHODS = {
  credito: { codes: ['03'], days: 30 },
  debito: { codes: ['04'], days: 1 },
  pix: { codes: ['17', '20', '23'], days: 0 },
  voucher: { codes: ['10', '11', '13'], days: 30 },
  bancario: { codes: ['02', '15', '16', '18'], days: 0 },
};
// Stryker restore all

export type CardMethod = keyof typeof CARD_METHODS;

/** A row of the table of fees. A null store or brand stands for all. */
export interface CardTerms {
  storeId: number | null;
  method: CardMethod;
  brand: string | null;
  /** It covers sales of at least this many instalments. */
  fromInstalments: number;
  startsOn: IsoDate;
  percent: Amount;
  /** Charged on each sale, besides the percentage. */
  flatFee: Amount;
  days: number;
}

export interface ChargedSale {
  storeId: number;
  day: IsoDate;
  method: CardMethod;
  brand: string | null;
  instalments: number;
}

/**
 * Gives a function for the row that covers a sale. A store's own row wins, then a brand's, then the one for more
 * instalments, then the latest to have started.
 */
export function termsFinder(table: readonly CardTerms[]): (sale: ChargedSale) => CardTerms | undefined {
  const ranked = table.toSorted(
    (a, b) =>
      Number(b.storeId !== null) - Number(a.storeId !== null) ||
      Number(b.brand !== null) - Number(a.brand !== null) ||
      b.fromInstalments - a.fromInstalments ||
      b.startsOn.localeCompare(a.startsOn),
  );
  return (sale) =>
    ranked.find(
      ({ storeId, method, brand, fromInstalments, startsOn }) =>
        method === sale.method &&
        (storeId ?? sale.storeId) === sale.storeId &&
        (brand ?? sale.brand) === sale.brand &&
        fromInstalments <= sale.instalments &&
        startsOn <= sale.day,
    );
}

/** A refund, which is negative, gives the percentage back and not the flat fee. */
export function cardFee(amount: Amount, { percent, flatFee }: Pick<CardTerms, 'percent' | 'flatFee'>): Decimal {
  const gross = decimal(amount);
  const share = roundMoney(gross.times(decimal(percent)).dividedBy(100));
  return gross.gt(0) ? share.plus(decimal(flatFee)) : share;
}

/** Each instalment comes 30 days after the one before, on a banking day. With a term of zero the first comes at once. */
export function cardDueDate(soldOn: IsoDate, days: number, instalment = 1): IsoDate {
  const wait = days + 30 * (instalment - 1);
  return wait === 0 ? soldOn : nextBankingDay(addDays(soldOn, wait));
}
