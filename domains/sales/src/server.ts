import type { Area } from '@webgestor/platform/server';
import { checkSales } from './recording/check-sales.server.ts';

export { loadReceipts, type ReceiptOutcome } from './receipts/load-receipts.server.ts';
export { type Receipt, toReceipt } from './receipts/to-receipt.server.ts';
export { cancelSales } from './recording/cancel-sales.server.ts';
export { applySaleCosts, recordSales } from './recording/record-sales.server.ts';
export type { Sale } from './recording/sale.ts';

export const salesArea: Area = { checks: [checkSales] };
