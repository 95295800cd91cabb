import { IconChecklist, IconLayoutDashboard } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { dashboardScreen } from './dashboard/dashboard.contract.ts';
import { welcomeScreen } from './welcome/welcome.contract.ts';

export const analyticsViews = [
  screenView(
    dashboardScreen,
    IconLayoutDashboard,
    async () => (await import('./dashboard/DashboardScreen.tsx')).DashboardScreen,
  ),
  screenView(welcomeScreen, IconChecklist, async () => (await import('./welcome/WelcomeScreen.tsx')).WelcomeScreen),
];
