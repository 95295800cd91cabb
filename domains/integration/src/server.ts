import { joinAreas } from '@webgestor/server';
import { SALES_STEPS } from './import/first-steps.server.ts';
import { importRoutes } from './import/import-files.server.ts';
import { importScreen } from './import/import.contract.ts';
import { doubtfulSales, refusedFiles } from './pending/attention.server.ts';
import { pendingScreen } from './pending/pending.contract.ts';
import { pendingRoutes } from './pending/pending.server.ts';
import { priceFileArea } from './price-file/price-file.server.ts';
import { storeApiRoutes } from './store-api/store-api.server.ts';

export { agentRounds, runAgent } from './agent/agent.server.ts';
export { importFiles, sourcesOf } from './import/import-files.server.ts';
export { loadStoreFiles } from './pending/refused-files.server.ts';
export { pushCashRegisters } from './store-api/push-cash-registers.server.ts';
export { pushReturns } from './store-api/push-returns.server.ts';
export { pushCancellations, pushSales } from './store-api/push-sales.server.ts';
export { pushShortages } from './store-api/push-stock.server.ts';

export const integrationArea = joinAreas(priceFileArea, {
  screens: [importScreen, pendingScreen],
  routes: [...importRoutes, ...pendingRoutes, ...storeApiRoutes],
  attention: [refusedFiles, doubtfulSales],
  firstSteps: SALES_STEPS,
});
