import { IconNotebook, IconShoppingCart, IconTruckDelivery } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import type { ComponentType } from 'react';
import { assistantScreen } from './assistant/assistant.contract.ts';
import { ordersScreen } from './orders/orders.contract.ts';
import { shortagesScreen } from './shortages/shortages.contract.ts';

export async function loadReplyPage(): Promise<ComponentType> {
  return (await import('./quotations/view/ReplyPage.tsx')).ReplyPage;
}

export const purchasingViews = [
  screenView(
    assistantScreen,
    IconShoppingCart,
    async () => (await import('./assistant/view/AssistantScreen.tsx')).AssistantScreen,
  ),
  screenView(
    ordersScreen,
    IconTruckDelivery,
    async () => (await import('./orders/view/OrdersScreen.tsx')).OrdersScreen,
  ),
  screenView(
    shortagesScreen,
    IconNotebook,
    async () => (await import('./shortages/ShortagesScreen.tsx')).ShortagesScreen,
  ),
];
