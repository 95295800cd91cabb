import { joinAreas } from '@webgestor/server';
import { adjustmentsArea } from './adjustments/adjustments.server.ts';
import { countsArea } from './counts/take-count.server.ts';
import { expiringUnsold } from './expiry/attention.server.ts';
import { expiryArea } from './expiry/expiry.server.ts';
import { checkStock } from './ledger/check-stock.server.ts';
import { inventoryMergeSteps } from './merge-steps.server.ts';
import { openingStockArea } from './opening/opening-stock.server.ts';
import { CONTROLLED_REPORTS } from './reports/controlled-reports.server.ts';
import { STOCK_REPORTS } from './reports/stock-reports.server.ts';
import { checkStockDocuments } from './shelves/check-documents.server.ts';
import { transfersArea } from './transfers/transfers.server.ts';

export { DOCUMENT_NUMBER, documentName, isDocumentOf, documentOf } from './ledger/documents.server.ts';
export { moveStock, type SaleCost } from './ledger/move-stock.server.ts';
export type { StockMovement } from './ledger/movement-rows.ts';
export { applyTypedCosts } from './ledger/revalue.server.ts';

export { writeOff, takenOutAlready } from './adjustments/adjustments.server.ts';
export { setCounted } from './counts/count-rows.server.ts';
export { openCount, postCount } from './counts/take-count.server.ts';
export { expiringBatches } from './expiry/expiring-batches.server.ts';
export { planStockOfProductSheet } from './opening/plan-opening.server.ts';
export { balanceAtEnd, SHELF_COLUMNS, SHELF, SHELVES } from './reports/stock-reports.server.ts';
export { PACE_DAYS, unitsSold, STOCK_LEVELS } from './shelves/shelves.server.ts';
export { receiveCounted, transferExtras, undoCounted, undoExtras } from './transfers/counted-transfers.server.ts';
export { receiveTransfer, sendTransfer } from './transfers/move-transfer.server.ts';
export { inTransit, suggestTransfers } from './transfers/suggest-transfers.server.ts';
export {
  receiveByInvoice,
  releaseFromInvoice,
  sentByTransfer,
  undoReceiptByInvoice,
} from './transfers/transfer-invoices.server.ts';

export const inventoryArea = joinAreas(
  { checks: [checkStock, checkStockDocuments] },
  expiryArea,
  transfersArea,
  countsArea,
  adjustmentsArea,
  openingStockArea,
  {
    reports: [...STOCK_REPORTS, ...CONTROLLED_REPORTS],
    attention: [expiringUnsold],
    mergeSteps: inventoryMergeSteps,
    publishes: [
      'movimentos',
      'saldos',
      'transferencias',
      'itens_transferencia',
      'devolucoes_sem_nota',
      'perdas_e_ganhos_estoque',
    ],
  },
);
