import { IconFileInvoice } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { launchScreen } from './launch/launch.contract.ts';

export const invoicesViews = [
  screenView(launchScreen, IconFileInvoice, async () => (await import('./launch/view/LaunchScreen.tsx')).LaunchScreen),
];
