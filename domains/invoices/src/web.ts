import {
  IconClockPause,
  IconFileCheck,
  IconFileInvoice,
  IconFileSearch,
  IconInbox,
  IconScan,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { inboxScreen } from './inbox/inbox.contract.ts';
import { launchScreen } from './launch/launch.contract.ts';
import { receivingScreen } from './receiving/receiving.contract.ts';
import { recheckScreen } from './recheck/recheck.contract.ts';
import { awaitingScreen, statusScreen } from './status/status.contract.ts';

export { CancellationBanner } from './status/CancellationBanner.tsx';

export const invoicesViews = [
  screenView(inboxScreen, IconInbox, async () => (await import('./inbox/InboxScreen.tsx')).InboxScreen),
  screenView(launchScreen, IconFileInvoice, async () => (await import('./launch/LaunchScreen.tsx')).LaunchScreen),
  screenView(statusScreen, IconFileCheck, async () => (await import('./status/StatusScreen.tsx')).StatusScreen),
  screenView(recheckScreen, IconFileSearch, async () => (await import('./recheck/RecheckScreen.tsx')).RecheckScreen),
  screenView(awaitingScreen, IconClockPause, async () => (await import('./status/AwaitingScreen.tsx')).AwaitingScreen),
  screenView(
    receivingScreen,
    IconScan,
    async () => (await import('./receiving/ReceivingsScreen.tsx')).ReceivingsScreen,
  ),
];
