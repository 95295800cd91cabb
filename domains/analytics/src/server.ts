import { isFoundBy } from '@webgestor/catalog/server';
import { joinAreas } from '@webgestor/server';
import { attentionRoute } from './attention/attention.server.ts';
import { attendanceChartScreen, salesChartScreen, statisticsChartScreen } from './charts/charts.contract.ts';
import { chartRoutes } from './charts/charts.server.ts';
import { dashboardScreen } from './dashboard/dashboard.contract.ts';
import { dashboardRoutes } from './dashboard/dashboard.server.ts';
import { morningRoutes } from './dashboard/morning.server.ts';
import { projectionScreen } from './projection/projection.contract.ts';
import { projectionRoutes } from './projection/projection.server.ts';
import { productFilterSearch } from './selection/selection.contract.ts';
import { serveRecordSearch } from './selection/selection.server.ts';
import { abcRoutes } from './statistics/abc.server.ts';
import {
  abcScreen,
  attendanceScreen,
  deliveryScreen,
  discountScreen,
  profitScreen,
  salesStatisticScreen,
} from './statistics/statistics.contract.ts';
import { statisticRoutes } from './statistics/statistics.server.ts';
import { volumesRoute } from './statistics/volumes.server.ts';
import { welcomeArea } from './welcome/welcome.server.ts';

export { goalsArea } from './goals/goals.server.ts';
export * from './selection/selection.server.ts';
export { figuresBy, figuresByProduct, PRODUCT_LOOK_UPS } from './statistics/statistics.server.ts';
export { costOf, knownTotal, profitOf } from './statistics/unknown-costs.server.ts';

export const analyticsArea = joinAreas(
  { screens: [dashboardScreen], routes: [...dashboardRoutes, ...morningRoutes, attentionRoute] },
  welcomeArea,
  {
    screens: [
      salesChartScreen,
      attendanceChartScreen,
      statisticsChartScreen,
      profitScreen,
      abcScreen,
      attendanceScreen,
      discountScreen,
      salesStatisticScreen,
      projectionScreen,
      deliveryScreen,
    ],
    routes: [
      ...chartRoutes,
      ...statisticRoutes,
      ...abcRoutes,
      ...projectionRoutes,
      volumesRoute,
      serveRecordSearch(productFilterSearch, 'produto', () => isFoundBy),
    ],
  },
);
