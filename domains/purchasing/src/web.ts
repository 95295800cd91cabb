import { IconNotebook, IconShoppingCart, IconTruckDelivery } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import type { ComponentType } from 'react';
import { assistantScreen } from './assistant/assistant.contract.ts';
import { ordersScreen } from './orders/orders.contract.ts';
import { shortagesScreen } from './shortages/shortages.contract.ts';

export async function loadReplyPage(): Promise<ComponentType> {
  return (await import('./quotations/ReplyPage.tsx')).ReplyPage;
}

export const purchasingViews = [
  screenView(
    assistantScreen,
    IconShoppingCart,
    async () => (await import('./assistant/AssistantScreen.tsx')).AssistantScreen,
  ),
  screenView(ordersScreen, IconTruckDelivery, async () => (await import('./orders/OrdersScreen.tsx')).OrdersScreen),
  screenView(
    shortagesScreen,
    IconNotebook,
    async () => (await import('./shortages/ShortagesScreen.tsx')).ShortagesScreen,
  ),
];
