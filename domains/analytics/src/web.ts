import {
  IconAbc,
  IconChartBar,
  IconChartHistogram,
  IconChartPie,
  IconChecklist,
  IconClockHour4,
  IconDiscount,
  IconLayoutDashboard,
  IconMotorbike,
  IconPigMoney,
  IconShoppingBag,
  IconTargetArrow,
  IconTrendingUp,
} from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { attendanceChartScreen, salesChartScreen, statisticsChartScreen } from './charts/charts.contract.ts';
import { dashboardScreen } from './dashboard/dashboard.contract.ts';
import { goalsScreen } from './goals/goals.contract.ts';
import { projectionScreen } from './projection/projection.contract.ts';
import {
  abcScreen,
  attendanceScreen,
  deliveryScreen,
  discountScreen,
  profitScreen,
  salesStatisticScreen,
} from './statistics/statistics.contract.ts';
import { welcomeScreen } from './welcome/welcome.contract.ts';

const chartScreens = (): Promise<typeof import('./charts/ChartScreens.tsx')> => import('./charts/ChartScreens.tsx');
const tableScreens = (): Promise<typeof import('./statistics/StatisticScreens.tsx')> =>
  import('./statistics/StatisticScreens.tsx');

export { ReportGrid, useGridView } from './reporting/ReportGrid.tsx';
export * from './selection/filter-fields.tsx';
export * from './selection/use-filters.ts';

export const analyticsViews = [
  screenView(salesChartScreen, IconChartBar, async () => (await chartScreens()).SalesChartScreen),
  screenView(attendanceChartScreen, IconChartPie, async () => (await chartScreens()).AttendanceChartScreen),
  screenView(statisticsChartScreen, IconChartHistogram, async () => (await chartScreens()).StatisticsChartScreen),
  screenView(profitScreen, IconPigMoney, async () => (await import('./statistics/ProfitScreen.tsx')).ProfitScreen),
  screenView(abcScreen, IconAbc, async () => (await import('./statistics/AbcScreen.tsx')).AbcScreen),
  screenView(attendanceScreen, IconClockHour4, async () => (await tableScreens()).AttendanceScreen),
  screenView(discountScreen, IconDiscount, async () => (await tableScreens()).DiscountScreen),
  screenView(salesStatisticScreen, IconShoppingBag, async () => (await tableScreens()).SalesStatisticScreen),
  screenView(
    projectionScreen,
    IconTrendingUp,
    async () => (await import('./projection/ProjectionScreen.tsx')).ProjectionScreen,
  ),
  screenView(deliveryScreen, IconMotorbike, async () => (await tableScreens()).DeliveryScreen),
  screenView(
    dashboardScreen,
    IconLayoutDashboard,
    async () => (await import('./dashboard/DashboardScreen.tsx')).DashboardScreen,
  ),
  screenView(goalsScreen, IconTargetArrow, async () => (await import('./goals/GoalsScreen.tsx')).GoalsScreen),
  screenView(welcomeScreen, IconChecklist, async () => (await import('./welcome/WelcomeScreen.tsx')).WelcomeScreen),
];
