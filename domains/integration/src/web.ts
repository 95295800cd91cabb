import { IconFileAlert, IconFileImport } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { importScreen } from './import/import.contract.ts';
import { pendingScreen } from './pending/pending.contract.ts';

export const integrationViews = [
  screenView(importScreen, IconFileImport, async () => (await import('./import/ImportScreen.tsx')).ImportScreen),
  screenView(pendingScreen, IconFileAlert, async () => (await import('./pending/PendingScreen.tsx')).PendingScreen),
];
