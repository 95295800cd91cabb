import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { centralsArea } from './centrals/centrals.server.ts';
import { keysArea } from './keys/keys.server.ts';
import { notificationsArea } from './notifications/notifications.server.ts';
import { storeScreensArea } from './stores/store-routes.server.ts';

export { issueStoreKey, storeKeys } from './keys/keys.server.ts';
export type { MatchedRecord } from './money-accounts/money-accounts.server.ts';
export * from './network/network.server.ts';
export {
  type Criteria,
  BY_PRODUCT,
  type DeclaredReport,
  PERIOD_AND_STORE,
  allReports,
} from './reports/declared-report.server.ts';
export {
  picked,
  during,
  STORE_NAME,
  startOfDay,
  inPeriod,
  type RecordId,
  type Selection,
  type Picks,
} from './reports/selection.server.ts';
export {
  addStore,
  allStores,
  centralStoreOf,
  hasEveryStore,
  headOffice,
  lockAllStores,
  lockStores,
  requireEveryStore,
  requireStoreRow,
  type Store,
  storesAbove,
} from './stores/stores.server.ts';
export { storesLacking } from './stores/stores-lacking.server.ts';

export const storesArea = joinAreas(storeScreensArea, keysArea, centralsArea, notificationsArea, {
  auditFields: [auditFields],
  transientTables: ['chamadas_loja'],
  publishes: ['rede', 'filiais', 'centrais', 'herancas', 'regras_campos'],
});
