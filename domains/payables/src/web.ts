import { IconBuilding, IconListTree, IconReceipt2, IconTargetArrow, IconUserDollar } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { billsScreen } from './bills/bills.contract.ts';
import { chartOfAccounts, costCentres, establishments } from './classification/classification.contract.ts';
import { payees } from './payees/payees.contract.ts';

export const payablesViews = [
  screenView(billsScreen, IconReceipt2, async () => (await import('./bills/BillsScreen.tsx')).BillsScreen),
  screenView(payees.screen, IconUserDollar, async () => (await import('./payees/PayeesScreen.tsx')).PayeesScreen),
  screenView(
    chartOfAccounts.screen,
    IconListTree,
    async () => (await import('./classification/ClassificationScreens.tsx')).ChartOfAccountsScreen,
  ),
  screenView(
    costCentres.screen,
    IconTargetArrow,
    async () => (await import('./classification/ClassificationScreens.tsx')).CostCentresScreen,
  ),
  screenView(
    establishments.screen,
    IconBuilding,
    async () => (await import('./classification/ClassificationScreens.tsx')).EstablishmentsScreen,
  ),
];
