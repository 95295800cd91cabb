import { joinAreas } from '@webgestor/platform/server';
import { centralsArea } from './centrals/centrals.server.ts';
import { keysArea } from './keys/keys.server.ts';
import { notificationsArea } from './notifications/notifications.server.ts';
import { priceFileArea } from './price-file/price-file.server.ts';
import { storeScreensArea } from './stores/store-routes.server.ts';

export { issueStoreKey, storeKeys } from './keys/keys.server.ts';
export * from './network/network.server.ts';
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
} from './stores/stores.server.ts';

export const storesArea = joinAreas(storeScreensArea, keysArea, priceFileArea, centralsArea, notificationsArea);
