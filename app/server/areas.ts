import { accessArea } from '@webgestor/access/server';
import { accountingArea } from '@webgestor/accounting/server';
import { analyticsArea, goalsArea } from '@webgestor/analytics/server';
import { backupsArea } from '@webgestor/backups/server';
import { catalogArea } from '@webgestor/catalog/server';
import { customersArea } from '@webgestor/customers/server';
import { filesArea } from '@webgestor/files';
import { integrationArea } from '@webgestor/integration/server';
import { inventoryArea } from '@webgestor/inventory/server';
import { invoicesArea } from '@webgestor/invoices/server';
import { payablesArea } from '@webgestor/payables/server';
import { pricingArea } from '@webgestor/pricing/server';
import { promotionsArea } from '@webgestor/promotions/server';
import { purchasingArea } from '@webgestor/purchasing/server';
import { receivablesArea } from '@webgestor/receivables/server';
import { reportsArea } from '@webgestor/reports/server';
import { salesArea } from '@webgestor/sales/server';
import { joinAreas, serverArea } from '@webgestor/server';
import { storesArea } from '@webgestor/stores/server';
import { treasuryArea } from '@webgestor/treasury/server';

/** Everything that the areas contribute. Within a group, the menu follows this order. */
export const AREAS = joinAreas(
  serverArea,
  reportsArea,
  analyticsArea,
  catalogArea,
  salesArea,
  goalsArea,
  integrationArea,
  pricingArea,
  promotionsArea,
  customersArea,
  filesArea,
  purchasingArea,
  invoicesArea,
  receivablesArea,
  payablesArea,
  treasuryArea,
  accountingArea,
  inventoryArea,
  storesArea,
  accessArea,
  backupsArea,
);
