import { joinAreas } from '@webgestor/platform/server';
import { checkStock } from './ledger/check-stock.server.ts';
import { openingStockArea } from './opening/opening-stock.server.ts';

export { moveStock, type SaleCost } from './ledger/move-stock.server.ts';
export type { StockMovement } from './ledger/movement-rows.ts';
export { applyTypedCosts, mergeStock } from './ledger/revalue.server.ts';

export const inventoryArea = joinAreas({ checks: [checkStock] }, openingStockArea);
