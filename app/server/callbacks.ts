import { grantStore } from '@webgestor/access/server';
import { dropOwnPrices, recordCentralChange } from '@webgestor/catalog/server';
import { agreementOptions, agreementTerms } from '@webgestor/customers/server';
import { applyTypedCosts, planStockOfProductSheet, STOCK_LEVELS } from '@webgestor/inventory/server';
import {
  invoicedPacks,
  invoiceNumbers,
  invoiceProducts,
  lastSuppliers,
  recentInvoices,
} from '@webgestor/invoices/server';
import { rematchCeilings, resendOnlinePrices } from '@webgestor/pricing/server';
import { capOffers, LISTED_OFFERS } from '@webgestor/promotions/server';
import { fillOrders, orderedPrices } from '@webgestor/purchasing/server';
import {
  applySaleCosts,
  cashRegistersUsed,
  recordReturnNote,
  recountCases,
  SALE_NUMBERS,
  TRANSFER_NOTES,
  uncountedCases,
  withUnitsSold,
  withdrawReturnNote,
} from '@webgestor/sales/server';
import type { Callbacks } from '@webgestor/server';
import { letterhead, storeKeys, storeNames } from '@webgestor/stores/server';
import {
  noteChangedDays,
  postStatements,
  requireAccount,
  requireUnmatched,
  requireCreditCovered,
  supplierCredits,
} from '@webgestor/treasury/server';

/** How each area reaches those above and beside it. */
export const callbacks: Callbacks = {
  agreementOptions,
  agreementTerms,
  capOffers,
  casesCounted: recountCases,
  casesUncounted: uncountedCases,
  async centralChanged(work, storeId, formerId) {
    await recordCentralChange(work, storeId, formerId);
    await resendOnlinePrices(work, storeId);
  },
  costsChanged: applySaleCosts,
  fieldsReserved: dropOwnPrices,
  invoiceLaunched: fillOrders,
  invoiceNumbers,
  invoicedPacks,
  invoiceProducts,
  lastSuppliers,
  letterhead,
  listedOffers: LISTED_OFFERS,
  orderedPrices,
  packagingChanged: rematchCeilings,
  paymentsChanged: noteChangedDays,
  paymentsReceived: cashRegistersUsed,
  planOpeningStock: planStockOfProductSheet,
  postStatements,
  recentInvoices,
  requireAccount,
  requireUnmatched,
  returnNoteLaunched: recordReturnNote,
  returnNoteWithdrawn: withdrawReturnNote,
  saleNumbers: SALE_NUMBERS,
  stockLevels: STOCK_LEVELS,
  storeAdded: grantStore,
  storeKeys,
  storeNames,
  requireCreditCovered,
  supplierCredits,
  transferNotes: TRANSFER_NOTES,
  typedCostsChanged: applyTypedCosts,
  withUnitsSold,
};
