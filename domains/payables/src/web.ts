import { IconBuilding, IconListTree, IconTargetArrow } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { chartOfAccounts, costCentres, establishments } from './classification/classification.contract.ts';

export const payablesViews = [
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
