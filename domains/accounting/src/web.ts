import { IconBuildings, IconClipboardList, IconReceiptTax, IconReportMoney, IconZoomExclamation } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { taxRegimes } from './companies/companies.contract.ts';
import { inventoryScreen } from './inventory/inventory.contract.ts';
import { simplesScreen } from './simples/simples.contract.ts';
import { statementScreen } from './statement/statement.contract.ts';
import { taxFaultsScreen } from './tax-faults/tax-faults.contract.ts';

export const accountingViews = [
  screenView(
    statementScreen,
    IconReportMoney,
    async () => (await import('./statement/StatementScreen.tsx')).StatementScreen,
  ),
  screenView(simplesScreen, IconReceiptTax, async () => (await import('./simples/SimplesScreen.tsx')).SimplesScreen),
  screenView(taxFaultsScreen, IconZoomExclamation, async () => (await import('./tax-faults/TaxFaultsScreen.tsx')).TaxFaultsScreen),
  screenView(inventoryScreen, IconClipboardList, async () => (await import('./inventory/InventoryScreen.tsx')).InventoryScreen),
  screenView(
    taxRegimes.screen,
    IconBuildings,
    async () => (await import('./companies/RegimesScreen.tsx')).RegimesScreen,
  ),
];
