import { accessViews } from '@webgestor/access/web';
import { accountingViews } from '@webgestor/accounting/web';
import { analyticsViews } from '@webgestor/analytics/web';
import { backupsViews } from '@webgestor/backups/web';
import { catalogViews } from '@webgestor/catalog/web';
import { customersViews } from '@webgestor/customers/web';
import { integrationViews } from '@webgestor/integration/web';
import { inventoryViews } from '@webgestor/inventory/web';
import { invoicesViews } from '@webgestor/invoices/web';
import { payablesViews } from '@webgestor/payables/web';
import { pricingViews } from '@webgestor/pricing/web';
import { promotionsViews } from '@webgestor/promotions/web';
import { purchasingViews } from '@webgestor/purchasing/web';
import { receivablesViews } from '@webgestor/receivables/web';
import { reportsViews } from '@webgestor/reports/web';
import { salesViews } from '@webgestor/sales/web';
import { storesViews } from '@webgestor/stores/web';
import { treasuryViews } from '@webgestor/treasury/web';
import { type ScreenView, sheetsView } from '@webgestor/ui';

export const views: ScreenView[] = [
  ...analyticsViews,
  ...reportsViews,
  ...catalogViews,
  sheetsView,
  ...inventoryViews,
  ...pricingViews,
  ...promotionsViews,
  ...integrationViews,
  ...purchasingViews,
  ...invoicesViews,
  ...customersViews,
  ...salesViews,
  ...receivablesViews,
  ...payablesViews,
  ...treasuryViews,
  ...accountingViews,
  ...storesViews,
  ...accessViews,
  ...backupsViews,
];
