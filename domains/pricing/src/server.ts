import { joinAreas, repoint, type Work } from '@webgestor/platform/server';
import { cmedArea } from './cmed/cmed.server.ts';
import { ecommerceArea } from './ecommerce/ecommerce.server.ts';
import { repricingArea } from './repricing/repricing.server.ts';

export { matchProducts } from './cmed/match-ceilings.server.ts';
export { headOfficeColumns } from './cmed/store-rates.server.ts';
export { resendOnlinePrices, saveCategoryAddition } from './ecommerce/ecommerce.server.ts';
export { storeRepricing } from './repricing/store-repricing.server.ts';

export const pricingArea = joinAreas(repricingArea, ecommerceArea, cmedArea);

export async function repointPricing({ tx }: Work, fromId: number, toId: number): Promise<void> {
  await repoint(tx, 'adicionais_produto', fromId, toId, {
    uniqueWith: ['tipo_preco_id', 'filial_id', 'integra_promocao'],
  });
  await repoint(tx, 'tetos_cmed', fromId, toId, { uniqueWith: ['filial_id'] });
}
