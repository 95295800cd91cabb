import { IconFileDollar, IconWallet } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { accountsScreen } from './accounts/accounts.contract.ts';
import { closingsScreen } from './closings/closings.contract.ts';

export const receivablesViews = [
  screenView(
    accountsScreen,
    IconWallet,
    async () => (await import('./accounts/view/AccountsScreen.tsx')).AccountsScreen,
  ),
  screenView(
    closingsScreen,
    IconFileDollar,
    async () => (await import('./closings/view/ClosingsScreen.tsx')).ClosingsScreen,
  ),
];
