import { IconBriefcase, IconGift, IconIdBadge2, IconUsersGroup } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { agreements } from './agreements/agreements.contract.ts';
import { clientsScreen } from './clients/clients.contract.ts';
import { cardsScreen, prizes } from './loyalty/loyalty.contract.ts';

export { useSeesClientData } from './clients/client-data.ts';
export { useClientList } from './clients/use-client-list.tsx';

export const customersViews = [
  screenView(clientsScreen, IconUsersGroup, async () => (await import('./clients/ClientsScreen.tsx')).ClientsScreen),
  screenView(
    agreements.screen,
    IconBriefcase,
    async () => (await import('./agreements/AgreementsScreen.tsx')).AgreementsScreen,
  ),
  screenView(cardsScreen, IconIdBadge2, async () => (await import('./loyalty/CardsScreen.tsx')).CardsScreen),
  screenView(prizes.screen, IconGift, async () => (await import('./loyalty/PrizesScreen.tsx')).PrizesScreen),
];
