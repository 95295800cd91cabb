import { IconBriefcase, IconGift, IconIdBadge2, IconUsersGroup } from '@tabler/icons-react';
import { screenView } from '@webgestor/platform/web';
import { agreements } from './agreements/agreements.contract.ts';
import { clientsScreen } from './clients/clients.contract.ts';
import { cardsScreen, prizes } from './loyalty/loyalty.contract.ts';

export { useSeesClientData } from './clients/view/client-data.ts';
export { useClientList } from './clients/view/use-client-list.tsx';

export const customersViews = [
  screenView(
    clientsScreen,
    IconUsersGroup,
    async () => (await import('./clients/view/ClientsScreen.tsx')).ClientsScreen,
  ),
  screenView(
    agreements.screen,
    IconBriefcase,
    async () => (await import('./agreements/view/AgreementsScreen.tsx')).AgreementsScreen,
  ),
  screenView(cardsScreen, IconIdBadge2, async () => (await import('./loyalty/view/CardsScreen.tsx')).CardsScreen),
  screenView(prizes.screen, IconGift, async () => (await import('./loyalty/view/PrizesScreen.tsx')).PrizesScreen),
];
