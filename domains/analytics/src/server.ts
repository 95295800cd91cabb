import { joinAreas } from '@webgestor/platform/server';
import { dashboardScreen } from './dashboard/dashboard.contract.ts';
import { dashboardRoutes } from './dashboard/dashboard.server.ts';
import { welcomeArea } from './welcome/welcome.server.ts';

export const analyticsArea = joinAreas({ screens: [dashboardScreen], routes: dashboardRoutes }, welcomeArea);
