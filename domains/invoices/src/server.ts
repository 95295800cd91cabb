import type { Area } from '@webgestor/platform/server';
import { inboxScreen } from './inbox/inbox.contract.ts';
import { inboxRoutes } from './inbox/inbox.server.ts';
import { checkInvoices } from './launch/check-invoices.server.ts';
import { launchRoutes } from './launch/launch-invoice.server.ts';
import { launchScreen } from './launch/launch.contract.ts';
import { recipientRoute } from './launch/look-ups.server.ts';
import { matchRoutes } from './launch/match-products.server.ts';
import { recheckScreen } from './recheck/recheck.contract.ts';
import { recheckRoutes } from './recheck/recheck.server.ts';
import { referenceRoutes } from './reference/reference.server.ts';
import { sefazRoutes } from './sefaz/sefaz.server.ts';
import { reversalRoutes } from './status/reverse-launch.server.ts';
import { awaitingScreen, statusScreen } from './status/status.contract.ts';
import { invoiceSearch, statusRoutes } from './status/status.server.ts';

export * from './archive/keep-xml.server.ts';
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
export { repointInvoiceLines } from './launch/repoint-lines.server.ts';

export { fetchInvoices, watchSefaz } from './sefaz/fetch-invoices.server.ts';

export const invoicesArea: Area = {
  screens: [inboxScreen, launchScreen, statusScreen, recheckScreen, awaitingScreen],
  routes: [
    recipientRoute,
    ...matchRoutes,
    ...launchRoutes,
    ...referenceRoutes,
    ...inboxRoutes,
    ...statusRoutes,
    ...reversalRoutes,
    ...recheckRoutes,
    ...sefazRoutes,
  ],
  checks: [checkInvoices],
  searches: [invoiceSearch],
};
