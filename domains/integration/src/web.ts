import { IconFileAlert, IconFileImport } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { importScreen } from './import/import.contract.ts';
import { pendingScreen } from './pending/pending.contract.ts';

export const integrationViews = [
  screenView(importScreen, IconFileImport, async () => (await import('./import/ImportScreen.tsx')).ImportScreen),
  screenView(
    pendingScreen,
    IconFileAlert,
    async () => (await import('./pending/view/PendingScreen.tsx')).PendingScreen,
  ),
];
