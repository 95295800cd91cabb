import { IconBell, IconBuildingStore, IconSettings, IconSitemap } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { priceCentrals } from './centrals/centrals.contract.ts';
import { notices } from './notifications/notifications.contract.ts';
import { storeSettingsScreen, storesScreen } from './stores/stores.contract.ts';

export { AccountField } from './money-accounts/AccountField.tsx';
export { Notifications } from './notifications/Notifications.tsx';
export { useCurrentStore } from './stores/current-store.ts';
export { IntegrationBanner } from './stores/IntegrationBanner.tsx';
export { MonthField, MonthRange, urlMonth } from './stores/MonthField.tsx';
export { StoreField, StoreSelector } from './stores/StoreSelector.tsx';
export { UrlStoreFilter } from './stores/UrlStoreFilter.tsx';

export const storesViews = [
  screenView(storesScreen, IconBuildingStore, async () => (await import('./stores/StoresScreen.tsx')).StoresScreen),
  screenView(
    storeSettingsScreen,
    IconSettings,
    async () => (await import('./stores/StoreSettingsScreen.tsx')).StoreSettingsScreen,
  ),
  screenView(
    priceCentrals.screen,
    IconSitemap,
    async () => (await import('./centrals/CentralsScreen.tsx')).CentralsScreen,
  ),
  screenView(notices.screen, IconBell, async () => (await import('./notifications/NoticesScreen.tsx')).NoticesScreen),
];
