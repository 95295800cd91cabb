export { checkStock } from './ledger/check-stock.server.ts';
export { moveStock, type SaleCost } from './ledger/move-stock.server.ts';
export type { StockMovement } from './ledger/movement-rows.ts';
