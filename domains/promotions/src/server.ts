import { repointing } from '@webgestor/catalog/server';
import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { campaignsArea } from './campaigns/campaigns.server.ts';
import { flyersArea } from './flyers/flyers.server.ts';
import { kitsArea } from './kits/kits.server.ts';
import { priceCheckArea } from './price-check/price-check.server.ts';

export { countKitSales } from './kits/kit-sales.server.ts';
export { capOffers } from './offers/cap-offers.server.ts';
export { LISTED_OFFERS } from './offers/offers.server.ts';

export const promotionsArea = joinAreas(kitsArea, flyersArea, campaignsArea, priceCheckArea, {
  mergeSteps: [
    repointing('itens_kit', { uniqueWith: ['kit_id', 'filial_id'] }),
    repointing('itens_campanha', { uniqueWith: ['campanha_id', 'filial_id'] }),
    repointing('tabloide_produtos', { uniqueWith: ['tabloid_id'] }),
  ],
  auditFields: [auditFields],
  publishes: ['tabloides', 'tabloide_lojas', 'tabloide_produtos'],
});
