import { isAboveZero } from '@webgestor/catalog/contract';
import { type Addition, ecommercePrice } from '@webgestor/core';
import type { OnlinePrices, OnlineProduct } from './ecommerce.contract.ts';

type Stored = OnlineProduct['da_venda'];

function priceOf(base: string, { pmc, da_categoria }: OnlineProduct, own: Stored): ReturnType<typeof ecommercePrice> {
  const additionOf = (stored: Stored): Addition | null => stored && { percent: stored.desc_porc, amount: stored.valor };
  return ecommercePrice(base, {
    category: additionOf(da_categoria),
    product: additionOf(own),
    ceiling: pmc,
    capAtCeiling: (own ?? da_categoria)?.regra_pmc,
  });
}

/** The offer that wins in the store goes online when the product has an addition for it, or its category says so. */
const offerGoesOnline = ({ da_promocao, da_categoria }: OnlineProduct): boolean =>
  !!da_promocao || !!da_categoria?.integra_promocao;

/** Whether an addition takes a price that the product has down to zero. */
export function isGivenAway(product: OnlineProduct): boolean {
  const prices: [string, Stored][] = [[product.prod_prvenda, product.da_venda]];
  if (offerGoesOnline(product)) prices.push([product.prod_prpromocao, product.da_promocao]);
  return prices.some(([base, own]) => isAboveZero(base) && priceOf(base, product, own).price.isZero());
}

/** An online promotion that its addition leaves at or over the online price is none. */
export function onlinePricesOf(product: OnlineProduct): OnlinePrices {
  const { da_categoria, da_venda, da_promocao } = product;
  const sale = priceOf(product.prod_prvenda, product, da_venda);
  const promotion = priceOf(offerGoesOnline(product) ? product.prod_prpromocao : '0', product, da_promocao);
  const own = da_venda ?? da_promocao;
  return {
    porc_categ: da_categoria?.desc_porc ?? null,
    valor_categ: da_categoria?.valor ?? null,
    porc_prod: own?.desc_porc ?? null,
    valor_prod: own?.valor ?? null,
    venda_ecommerce: sale.price.toFixed(2),
    promocao_ecommerce: promotion.price.lt(sale.price) ? promotion.price.toFixed(2) : '0.00',
    acima_pmc: sale.aboveCeiling,
  };
}

export interface OwnAddition {
  novo_porc?: string;
  novo_valor?: string;
  regra_pmc?: boolean;
  /** It adds to the promotion price, and not to the sale price. */
  integra_promocao?: boolean;
}

export const addsNothing = ({ novo_porc = '', novo_valor = '' }: OwnAddition): boolean =>
  !isAboveZero(novo_porc + novo_valor);

/** A product as it would be with an addition of its own. */
export function withAddition<Product extends OnlineProduct>(
  product: Product,
  { novo_porc, novo_valor, regra_pmc = false, integra_promocao }: OwnAddition,
): Product & OnlinePrices {
  const own = { desc_porc: novo_porc || '0', valor: novo_valor || '0', regra_pmc };
  const changed = { ...product, [integra_promocao ? 'da_promocao' : 'da_venda']: own };
  return { ...changed, ...onlinePricesOf(changed), porc_prod: own.desc_porc, valor_prod: own.valor };
}
