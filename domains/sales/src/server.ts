import { joinAreas } from '@webgestor/platform/server';
import { listSales, listSellers, saleSearch } from './look-up/list-sales.server.ts';
import { salesScreen } from './look-up/look-up.contract.ts';
import { readSale, saleXml } from './look-up/read-sale.server.ts';
import { receiptRulesArea } from './receipt-rules/receipt-rules.server.ts';
import { registersArea } from './registers/registers.server.ts';
import { checkSales } from './recording/check-sales.server.ts';

export { cancelOwnNote, loadOwnNote } from './own-notes/load-own-note.server.ts';
export { recountCases } from './receipts/reread-receipts.server.ts';
export { loadReceipts } from './receipts/load-receipts.server.ts';
export type { ReceiptOutcome } from './receipts/plan-receipts.ts';
export { countDoubtfulSales, listDoubtfulSales, settleDoubtfulSale } from './receipts/doubtful-sales.server.ts';
export { recordReturnNote, withdrawReturnNote } from './returns/return-notes.server.ts';
export { productFinder } from './receipts/match-lines.server.ts';
export { type Receipt, type ReceiptLine, toReceipt } from './receipts/to-receipt.server.ts';
export { cancelledAmong, cancelSales } from './recording/cancel-sales.server.ts';
export { applySaleCosts } from './recording/record-sales.server.ts';
export { type LoadOutcome, sortRepeats } from './recording/repeats.ts';
export { SOLD_LINES } from './recording/revenue-lines.server.ts';
export { type Measure, MEASURES, PRODUCT_MEASURES } from './recording/revenue-summaries.server.ts';
export { forgetClient, repointSaleLines } from './recording/rewrite-sales.server.ts';
export { contentDigest, pushedName } from './recording/sale.ts';
export { addToSummaries } from './recording/summaries.server.ts';
export { listedFigures, summarise } from './registers/cash-figures.ts';
export { registersUsed } from './registers/open-registers.server.ts';
export { recordRegisters, type StoreRegister } from './registers/record-registers.server.ts';
export { loadEntries } from './registers/register-money.server.ts';
export { type CustomerReturn, recordReturns } from './returns/record-returns.server.ts';
export { noteShortages, type Shortage } from './shortages/note-shortages.server.ts';

export const salesArea = joinAreas(
  {
    screens: [salesScreen],
    routes: [listSales, readSale, saleXml, listSellers],
    searches: [saleSearch],
    checks: [checkSales],
  },
  registersArea,
  receiptRulesArea,
);
