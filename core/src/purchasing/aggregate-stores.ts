import { type Amount, type Decimal, sum } from '../money/decimal.ts';

type Summed = 'unitsSold' | 'average' | 'quantity' | 'minimumStock' | 'stock';

/** One product's row in one store's order. */
export type StoreOrderRow = Record<Summed, Amount> & { daysOfCover: Amount | null };

/** The row of all stores together: sums, and the mean cover of the stores that have one. */
export function aggregateStores(
  rows: readonly StoreOrderRow[],
): Record<Summed, Decimal> & { daysOfCover: Decimal | null } {
  const total = (figure: Summed): Decimal => sum(rows.map((row) => row[figure]));
  const covers = rows.flatMap(({ daysOfCover }) => daysOfCover ?? []);
  return {
    unitsSold: total('unitsSold'),
    average: total('average'),
    quantity: total('quantity'),
    minimumStock: total('minimumStock'),
    stock: total('stock'),
    daysOfCover: covers.length > 0 ? sum(covers).dividedBy(covers.length).toDecimalPlaces(1) : null,
  };
}
