import type { Area } from '@webgestor/platform/server';
import { checkStock } from './ledger/check-stock.server.ts';

export { moveStock, type SaleCost } from './ledger/move-stock.server.ts';
export type { StockMovement } from './ledger/movement-rows.ts';

export const inventoryArea: Area = { checks: [checkStock] };
