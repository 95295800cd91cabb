import { compareText } from '../compare-text.ts';
import type { IsoDate } from '../dates/calendar.ts';
import type { Amount, Decimal } from '../money/decimal.ts';

/** Where each kind stands among movements of the same instant: goods in, issues, customer returns, counts. */
export const MOVEMENT_RANK = {
  purchase: 1,
  free: 1,
  transferIn: 1,
  sale: 2,
  supplierReturn: 2,
  writeOff: 2,
  transferOut: 2,
  customerReturn: 3,
  count: 4,
} as const;

export type MovementKind = keyof typeof MOVEMENT_RANK;

export interface StockBatch {
  number: string;
  expiresOn: IsoDate | null;
  quantity: string;
}

/** Something that happened to one product in one store. */
export interface Movement {
  kind: MovementKind;
  /** An ISO instant in UTC, always written alike so that it sorts as text. */
  at: string;
  document: string;
  line: number;
  /** Never negative. For a count, the balance that was found. */
  quantity: Amount;
  /** The total of a purchase or a transfer in, or what was charged on free goods. */
  value?: Amount | null;
  /** The cost at which a count's gain enters, or a return whose sale is not among the movements. */
  unitCost?: Amount | null;
  /** The sale that a customer's return undoes. */
  origin?: { document: string; line: number } | null;
  batches?: readonly StockBatch[] | null;
}

export interface StockBalance {
  quantity: Decimal;
  value: Decimal;
  /** The average cost, or the last one known while there is no stock. */
  unitCost: Decimal | null;
  lastPurchaseCost: Decimal | null;
  /** Earliest expiry first. */
  batches: readonly StockBatch[];
}

export interface ValuedMovement {
  /** The change in quantity, negative when goods leave. */
  quantity: Decimal;
  /** The change in stock value. Null when nothing tells what the goods cost. */
  value: Decimal | null;
  balance: StockBalance;
}

/** Business-time order. It is total, so the same documents give the same books in whatever order they arrive. */
export function compareMovements(first: Movement, second: Movement): number {
  return (
    compareText(first.at, second.at) ||
    MOVEMENT_RANK[first.kind] - MOVEMENT_RANK[second.kind] ||
    compareText(first.document, second.document) ||
    first.line - second.line
  );
}
