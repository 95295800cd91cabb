import { IconFileImport } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { importScreen } from './import/import.contract.ts';

export const integrationViews = [
  screenView(importScreen, IconFileImport, async () => (await import('./import/ImportScreen.tsx')).ImportScreen),
];
