import { IconPackageImport } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { openingStockScreen } from './opening/opening-stock.contract.ts';

export const inventoryViews = [
  screenView(
    openingStockScreen,
    IconPackageImport,
    async () => (await import('./opening/OpeningStockScreen.tsx')).OpeningStockScreen,
  ),
];
