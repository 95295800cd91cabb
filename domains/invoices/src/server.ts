import { launchRoutes } from './launch/launch-invoice.server.ts';
import { lookUpRoutes } from './launch/look-ups.server.ts';
import { matchRoutes } from './launch/match-products.server.ts';
import { referenceRoutes } from './reference/reference.server.ts';

export { cancelInvoice, isLaunched, receiveInvoice } from './inbox/receive-invoice.server.ts';
export { checkInvoices } from './launch/check-invoices.server.ts';
export { launchAsHistory } from './launch/launch-history.server.ts';

export { readInvoice } from './launch/read-invoice.ts';

export const invoiceRoutes = [...lookUpRoutes, ...matchRoutes, ...launchRoutes, ...referenceRoutes];
