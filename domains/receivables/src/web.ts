import { IconFileDollar, IconWallet } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { accountsScreen } from './accounts/accounts.contract.ts';
import { closingsScreen } from './closings/closings.contract.ts';

export const receivablesViews = [
  screenView(accountsScreen, IconWallet, async () => (await import('./accounts/AccountsScreen.tsx')).AccountsScreen),
  screenView(
    closingsScreen,
    IconFileDollar,
    async () => (await import('./closings/ClosingsScreen.tsx')).ClosingsScreen,
  ),
];
