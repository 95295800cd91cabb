import { IconGift, IconNews, IconSpeakerphone, IconZoomMoney } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { campaigns } from './campaigns/campaigns.contract.ts';
import { flyersScreen } from './flyers/flyers.contract.ts';
import { kits } from './kits/kits.contract.ts';
import { priceCheckScreen } from './price-check/price-check.contract.ts';

export const promotionsViews = [
  screenView(kits.screen, IconGift, async () => (await import('./kits/KitsScreen.tsx')).KitsScreen),
  screenView(flyersScreen, IconNews, async () => (await import('./flyers/FlyersScreen.tsx')).FlyersScreen),
  screenView(
    campaigns.screen,
    IconSpeakerphone,
    async () => (await import('./campaigns/CampaignsScreen.tsx')).CampaignsScreen,
  ),
  screenView(
    priceCheckScreen,
    IconZoomMoney,
    async () => (await import('./price-check/PriceCheckScreen.tsx')).PriceCheckScreen,
  ),
];
