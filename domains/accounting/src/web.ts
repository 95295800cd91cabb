import { IconClipboardList, IconZoomExclamation } from '@tabler/icons-react';
import { type ScreenView, screenView } from '@webgestor/ui';
import { inventoryScreen } from './inventory/inventory.contract.ts';
import { taxFaultsScreen } from './tax-faults/tax-faults.contract.ts';

export const accountingViews: ScreenView[] = [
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
];
