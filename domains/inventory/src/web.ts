import {
  IconArrowsExchange,
  IconBarcode,
  IconCalendarExclamation,
  IconPackageImport,
  IconPackageOff,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { adjustmentsScreen } from './adjustments/adjustments.contract.ts';
import { countsScreen } from './counts/counts.contract.ts';
import { expiryScreen } from './expiry/expiry.contract.ts';
import { openingStockScreen } from './opening/opening-stock.contract.ts';
import { transfersScreen } from './transfers/transfers.contract.ts';

export const inventoryViews = [
  screenView(
    expiryScreen,
    IconCalendarExclamation,
    async () => (await import('./expiry/view/ExpiryScreen.tsx')).ExpiryScreen,
  ),
  screenView(
    transfersScreen,
    IconArrowsExchange,
    async () => (await import('./transfers/view/TransfersScreen.tsx')).TransfersScreen,
  ),
  screenView(countsScreen, IconBarcode, async () => (await import('./counts/view/CountsScreen.tsx')).CountsScreen),
  screenView(
    adjustmentsScreen,
    IconPackageOff,
    async () => (await import('./adjustments/view/AdjustmentsScreen.tsx')).AdjustmentsScreen,
  ),
  screenView(
    openingStockScreen,
    IconPackageImport,
    async () => (await import('./opening/OpeningStockScreen.tsx')).OpeningStockScreen,
  ),
];
