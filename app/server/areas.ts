// Where the areas are joined: each exports its lists, and nothing else knows them all.
import { type Credentials, menuRoutes, signInRoutes } from '@webgestor/access/server';
import { dashboardScreen } from '@webgestor/analytics/contract';
import { dashboardRoutes } from '@webgestor/analytics/server';
import { productsScreen } from '@webgestor/catalog/contract';
import { catalogRoutes } from '@webgestor/catalog/server';
import { importScreen } from '@webgestor/integration/contract';
import { importRoutes } from '@webgestor/integration/server';
import { checkStock } from '@webgestor/inventory/server';
import { launchScreen } from '@webgestor/invoices/contract';
import { checkInvoices, invoiceRoutes } from '@webgestor/invoices/server';
import { chartOfAccounts, costCentres, establishments } from '@webgestor/payables/contract';
import { checkBills, classificationRoutes } from '@webgestor/payables/server';
import type { Screen } from '@webgestor/platform/contract';
import type { BooksCheck, Callbacks, Route } from '@webgestor/platform/server';
import { applySaleCosts, checkSales } from '@webgestor/sales/server';
import { storeRoutes } from '@webgestor/stores/server';

/** Within a group, the menu follows this order. */
export const screens: Screen[] = [
  dashboardScreen,
  importScreen,
  productsScreen,
  launchScreen,
  chartOfAccounts.screen,
  costCentres.screen,
  establishments.screen,
];

export const callbacks: Callbacks = { costsChanged: applySaleCosts };

export const booksChecks: BooksCheck[] = [checkSales, checkInvoices, checkBills, checkStock];

export function allRoutes(shownCredentials: Credentials | null = null): Route[] {
  return [
    ...signInRoutes(shownCredentials),
    ...menuRoutes(screens),
    ...storeRoutes,
    ...catalogRoutes,
    ...classificationRoutes,
    ...invoiceRoutes,
    ...importRoutes,
    ...dashboardRoutes,
  ];
}
