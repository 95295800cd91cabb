import {
  IconArrowsExchange,
  IconBarcode,
  IconCalendarExclamation,
  IconPackageImport,
  IconPackageOff,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { adjustmentsScreen } from './adjustments/adjustments.contract.ts';
import { countsScreen } from './counts/counts.contract.ts';
import { expiryScreen } from './expiry/expiry.contract.ts';
import { openingStockScreen } from './opening/opening-stock.contract.ts';
import { transfersScreen } from './transfers/transfers.contract.ts';

export const inventoryViews = [
  screenView(
    expiryScreen,
    IconCalendarExclamation,
    async () => (await import('./expiry/ExpiryScreen.tsx')).ExpiryScreen,
  ),
  screenView(
    transfersScreen,
    IconArrowsExchange,
    async () => (await import('./transfers/TransfersScreen.tsx')).TransfersScreen,
  ),
  screenView(countsScreen, IconBarcode, async () => (await import('./counts/CountsScreen.tsx')).CountsScreen),
  screenView(
    adjustmentsScreen,
    IconPackageOff,
    async () => (await import('./adjustments/AdjustmentsScreen.tsx')).AdjustmentsScreen,
  ),
  screenView(
    openingStockScreen,
    IconPackageImport,
    async () => (await import('./opening/OpeningStockScreen.tsx')).OpeningStockScreen,
  ),
];
