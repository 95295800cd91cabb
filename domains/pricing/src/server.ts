import { repointing } from '@webgestor/catalog/server';
import { joinAreas } from '@webgestor/server';
import { auditFields } from './audit-fields.server.ts';
import { cmedArea } from './cmed/cmed.server.ts';
import { ecommerceArea } from './ecommerce/ecommerce.server.ts';
import { aboveCeiling, belowCost } from './repricing/attention.server.ts';
import { repricingArea } from './repricing/repricing.server.ts';

export { listedMedicine, listedTaxList } from './cmed/listed-medicine.server.ts';
export { rematchCeilings } from './cmed/match-ceilings.server.ts';
export { resendOnlinePrices, saveCategoryAddition } from './ecommerce/ecommerce.server.ts';
export { followers } from './repricing/repricing.server.ts';
export { storeRepricing } from './repricing/store-repricing.server.ts';

export const pricingArea = joinAreas(repricingArea, ecommerceArea, cmedArea, {
  attention: [aboveCeiling, belowCost],
  mergeSteps: [repointing('adicionais_produto', { uniqueWith: ['tipo_preco_id', 'filial_id', 'integra_promocao'] })],
  auditFields: [auditFields],
});
