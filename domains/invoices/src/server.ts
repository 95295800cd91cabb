import type { Area } from '@webgestor/platform/server';
import { checkInvoices } from './launch/check-invoices.server.ts';
import { launchRoutes } from './launch/launch-invoice.server.ts';
import { launchScreen } from './launch/launch.contract.ts';
import { lookUpRoutes } from './launch/look-ups.server.ts';
import { matchRoutes } from './launch/match-products.server.ts';
import { referenceRoutes } from './reference/reference.server.ts';

export { cancelInvoice, isLaunched, receiveInvoice } from './inbox/receive-invoice.server.ts';
export { launchAsHistory } from './launch/launch-history.server.ts';
export { readInvoice } from './launch/read-invoice.ts';
export { repointInvoiceLines } from './launch/repoint-lines.server.ts';

export const invoicesArea: Area = {
  screens: [launchScreen],
  routes: [...lookUpRoutes, ...matchRoutes, ...launchRoutes, ...referenceRoutes],
  checks: [checkInvoices],
};
