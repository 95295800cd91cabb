import { IconLayoutDashboard } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { dashboardScreen } from './dashboard/dashboard.contract.ts';

export const analyticsViews = [
  screenView(
    dashboardScreen,
    IconLayoutDashboard,
    async () => (await import('./dashboard/DashboardScreen.tsx')).DashboardScreen,
  ),
];
