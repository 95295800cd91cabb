import { IconScale, IconShoppingCart, IconTags, IconWorldDollar } from '@tabler/icons-react';
import { screenView } from '@webgestor/ui';
import { cmedScreen } from './cmed/cmed.contract.ts';
import { ecommerceScreen, priceTypes } from './ecommerce/ecommerce.contract.ts';
import { repricingScreen } from './repricing/repricing.contract.ts';

export const pricingViews = [
  screenView(repricingScreen, IconTags, async () => (await import('./repricing/RepricingScreen.tsx')).RepricingScreen),
  screenView(
    ecommerceScreen,
    IconWorldDollar,
    async () => (await import('./ecommerce/EcommerceScreen.tsx')).EcommerceScreen,
  ),
  screenView(cmedScreen, IconScale, async () => (await import('./cmed/CmedScreen.tsx')).CmedScreen),
  screenView(
    priceTypes.screen,
    IconShoppingCart,
    async () => (await import('./ecommerce/PriceTypesScreen.tsx')).PriceTypesScreen,
  ),
];
