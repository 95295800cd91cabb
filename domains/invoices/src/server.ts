import { repointing } from '@webgestor/catalog/server';
import type { Area } from '@webgestor/server';
import { sql } from 'kysely';
import { doubtfulInvoices, uncomparedInvoices, waitingInvoices } from './inbox/attention.server.ts';
import { inboxScreen } from './inbox/inbox.contract.ts';
import { inboxRoutes } from './inbox/inbox.server.ts';
import { checkInvoiceBills, checkInvoices } from './launch/check-invoices.server.ts';
import { invoicesStep } from './launch/first-step.server.ts';
import { launchRoutes } from './launch/launch-invoice.server.ts';
import { launchScreen } from './launch/launch.contract.ts';
import { recipientRoute } from './launch/look-ups.server.ts';
import { matchRoutes } from './launch/match-products.server.ts';
import { productPurchaseRoutes } from './purchases/product-purchases.server.ts';
import { registryRoute } from './purchases/registry.server.ts';
import { checkReceivings } from './receiving/apply-receiving.server.ts';
import { receivingScreen } from './receiving/receiving.contract.ts';
import { receivingRoutes, receivingSearch } from './receiving/receiving.server.ts';
import { recheckScreen } from './recheck/recheck.contract.ts';
import { recheckRoutes } from './recheck/recheck.server.ts';
import { referenceRoutes } from './reference/reference.server.ts';
import { PURCHASE_REPORTS } from './reports/purchase-reports.server.ts';
import { sefazFetching } from './sefaz/fetch-invoices.server.ts';
import { sefazSettings } from './sefaz/sefaz-settings.server.ts';
import { sefazRoutes } from './sefaz/sefaz.server.ts';
import { reversalRoutes } from './status/reverse-launch.server.ts';
import { awaitingScreen, statusScreen } from './status/status.contract.ts';
import { invoiceSearch, statusRoutes } from './status/status.server.ts';
import { classifyEarlierLaunches } from './tax-classes/earlier-launches.server.ts';
import { taxClassesMergeStep } from './tax-classes/tax-classes.server.ts';

export * from './archive/keep-xml.server.ts';
export {
  invoiceNumbers,
  invoicedPacks,
  invoiceProducts,
  lastSuppliers,
  recentInvoices,
} from './purchases/launched-invoices.server.ts';
export { compareOldLaunches, listRecheck } from './recheck/recheck.server.ts';
export { relaunch } from './recheck/relaunch.server.ts';
export { takenBackFrom } from './launch/unlaunchable.ts';
export { cancelInvoice, isLaunched, receiveInvoice } from './inbox/receive-invoice.server.ts';
export { launchAsHistory } from './launch/launch-history.server.ts';
export { matchProducts } from './launch/match-products.server.ts';
export type { ReturnNote } from './launch/post-invoice.server.ts';
export { codesOf } from './launch/review-lines.ts';
export { MOVED_NOTHING } from './launch/describe-effects.ts';
export { type InvoiceFile, readInvoiceFile } from './launch/invoice-file.server.ts';
export { readInvoice } from './launch/read-invoice.ts';

export { fetchInvoices } from './sefaz/fetch-invoices.server.ts';
export { launchesOfStore, type StoreAnswer, recordConfirmations } from './status/store-confirmations.server.ts';

export const invoicesArea: Area = {
  screens: [inboxScreen, launchScreen, statusScreen, recheckScreen, awaitingScreen, receivingScreen],
  routes: [
    recipientRoute,
    ...matchRoutes,
    ...launchRoutes,
    ...referenceRoutes,
    ...inboxRoutes,
    ...statusRoutes,
    ...reversalRoutes,
    ...recheckRoutes,
    ...receivingRoutes,
    ...sefazRoutes,
    ...productPurchaseRoutes,
    registryRoute,
  ],
  checks: [checkInvoices, checkInvoiceBills, checkReceivings],
  searches: [invoiceSearch, receivingSearch],
  reports: PURCHASE_REPORTS,
  attention: [waitingInvoices, doubtfulInvoices, uncomparedInvoices],
  firstSteps: [invoicesStep],
  jobs: [sefazFetching],
  upkeep: [classifyEarlierLaunches],
  settings: [sefazSettings],
  secrets: [sql`select 'Certificado digital de ' || titular, segredo from certificados`],
  mergeSteps: [repointing('itens_nota'), repointing('sobras_conferencia'), taxClassesMergeStep],
  publishes: [
    'notas_recebidas',
    'notas_canceladas',
    'notas_vigentes',
    'itens_nota',
    'arquivos_xml',
    'classes_fornecedor',
    'notas_no_resultado',
  ],
};
