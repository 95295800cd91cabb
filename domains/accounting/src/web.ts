import {
  IconBuildings,
  IconClipboardList,
  IconFileZip,
  IconListNumbers,
  IconReceiptTax,
  IconReportMoney,
  IconZoomExclamation,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { taxRegimes } from './companies/companies.contract.ts';
import { inventoryScreen } from './inventory/inventory.contract.ts';
import { missingNumbersScreen } from './missing-numbers/missing-numbers.contract.ts';
import { monthScreen } from './month/month.contract.ts';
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
  screenView(monthScreen, IconFileZip, async () => (await import('./month/MonthScreen.tsx')).MonthScreen),
  screenView(
    missingNumbersScreen,
    IconListNumbers,
    async () => (await import('./missing-numbers/MissingNumbersScreen.tsx')).MissingNumbersScreen,
  ),
  screenView(
    taxFaultsScreen,
    IconZoomExclamation,
    async () => (await import('./tax-faults/TaxFaultsScreen.tsx')).TaxFaultsScreen,
  ),
  screenView(
    inventoryScreen,
    IconClipboardList,
    async () => (await import('./inventory/InventoryScreen.tsx')).InventoryScreen,
  ),
  screenView(
    taxRegimes.screen,
    IconBuildings,
    async () => (await import('./companies/RegimesScreen.tsx')).RegimesScreen,
  ),
];
