import { joinAreas, repoint, type Work } from '@webgestor/platform/server';
import { campaignsArea } from './campaigns/campaigns.server.ts';
import { flyersArea } from './flyers/flyers.server.ts';
import { kitsArea } from './kits/kits.server.ts';
import { priceCheckArea } from './price-check/price-check.server.ts';

export { countKitSales } from './kits/kit-sales.server.ts';

export const promotionsArea = joinAreas(kitsArea, flyersArea, campaignsArea, priceCheckArea);

/** Where both products were on one list, the twin's own row stays. */
export async function repointPromotions({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await repoint(tx, 'itens_kit', fromId, toId, { uniqueWith: ['kit_id', 'filial_id'] });
  await repoint(tx, 'itens_campanha', fromId, toId, { uniqueWith: ['campanha_id', 'filial_id'] });
  await repoint(tx, 'tabloide_produtos', fromId, toId, { uniqueWith: ['tabloid_id'] });
}
