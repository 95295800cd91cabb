// Where the areas are joined: each exports its lists, and nothing else knows them all.
import { accessArea, type Grantable, grantStore, type Installation } from '@webgestor/access/server';
import { analyticsArea } from '@webgestor/analytics/server';
import { catalogArea, dropOwnPrices, recordCentralChange } from '@webgestor/catalog/server';
import { customersArea } from '@webgestor/customers/server';
import { integrationArea } from '@webgestor/integration/server';
import {
  applyTypedCosts,
  inventoryArea,
  mergeStock,
  planStockOfProductSheet,
  repointStockDocuments,
} from '@webgestor/inventory/server';
import { invoicesArea, repointInvoiceLines } from '@webgestor/invoices/server';
import { payablesArea } from '@webgestor/payables/server';
import { sheetsScreen } from '@webgestor/platform/contract';
import { type Area, type Callbacks, joinAreas } from '@webgestor/platform/server';
import {
  headOfficeColumns,
  matchProducts,
  pricingArea,
  repointPricing,
  resendOnlinePrices,
} from '@webgestor/pricing/server';
import { promotionsArea, repointPromotions } from '@webgestor/promotions/server';
import { fillOrders, purchasingArea, repointOrderLines } from '@webgestor/purchasing/server';
import { receivablesArea, repointAccountLines } from '@webgestor/receivables/server';
import { reportGroups, reportsArea } from '@webgestor/reports/server';
import {
  applySaleCosts,
  forgetClient,
  recordReturnNote,
  recountCases,
  registersUsed,
  repointSaleLines,
  salesArea,
  withdrawReturnNote,
} from '@webgestor/sales/server';
import { storeKeys, storesArea } from '@webgestor/stores/server';

/** Stock goes last, since valuing it again writes the new costs on the other areas' lines. */
const MERGE_STEPS = [
  repointPricing,
  repointPromotions,
  repointInvoiceLines,
  repointAccountLines,
  repointOrderLines,
  repointStockDocuments,
  mergeStock,
  repointSaleLines,
];

let joined: Required<Area> | undefined;

function grantable(): Grantable {
  const { screens, dataRights } = (joined ??= allAreas());
  return { screens, dataRights, reports: reportGroups };
}

export const callbacks: Callbacks = {
  grantable,
  clientAnonymised: forgetClient,
  costsChanged: applySaleCosts,
  paymentsReceived: registersUsed,
  cmedColumns: headOfficeColumns,
  fieldsReserved: dropOwnPrices,
  invoiceLaunched: fillOrders,
  casesCounted: recountCases,
  returnNoteLaunched: recordReturnNote,
  returnNoteWithdrawn: withdrawReturnNote,
  storeAdded: grantStore,
  storeKeys,
  typedCostsChanged: applyTypedCosts,
  packagingChanged: matchProducts,
  planOpeningStock: planStockOfProductSheet,
  async centralChanged(work, storeId, formerId) {
    await recordCentralChange(work, storeId, formerId);
    await resendOnlinePrices(work, storeId);
  },
  async productsMerged(work, fromId, toId) {
    for (const step of MERGE_STEPS) await step(work, fromId, toId);
  },
};

/** Within a group, the menu follows this order. */
export function allAreas(installation: Installation = { shown: null, hasNetwork: true }): Required<Area> {
  return joinAreas(
    reportsArea,
    analyticsArea,
    catalogArea,
    salesArea,
    integrationArea,
    pricingArea,
    promotionsArea,
    customersArea,
    { screens: [sheetsScreen] },
    purchasingArea,
    invoicesArea,
    receivablesArea,
    payablesArea,
    inventoryArea,
    storesArea,
    accessArea(grantable, installation),
  );
}
