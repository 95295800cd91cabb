import { isAboveZero, PRICE_FIELDS, type PriceField, pricesOf } from '@webgestor/catalog/contract';
import {
  type Decimal,
  decimal,
  lowestProfitability,
  priceFaults,
  type Prices,
  profitEffect,
  reprice,
  roundMoney,
  sum,
  withEnding,
} from '@webgestor/core';
import type { PricedProduct, Repriced } from './repricing.contract.ts';

export const CHANGES = { increase: 'Incremental', decrease: 'Decremental', fixed: 'Valor Fixo' };
export const UNITS = { amount: '(R$) Valor', percent: '(%) Porcentagem' };
export const ENDINGS = { '90': 'Terminar em ,90', '99': 'Terminar em ,99' };
export const BASES = {
  purchase: 'Preço de Compra',
  sale: 'Preço de Venda',
  promotion: 'Preço de Promoção',
  credit: 'Preço de Crediário',
};

const TARGETS = {
  prod_prvenda: 'sale',
  prod_prpromocao: 'promotion',
  prod_prcrediario: 'credit',
  prod_prfidelidade: 'loyalty',
} as const;

/** The Classificação tab, as it is filled in. */
export interface Adjustment {
  change: keyof typeof CHANGES | null;
  target: PriceField | null;
  unit: keyof typeof UNITS | null;
  base: keyof typeof BASES | null;
  value: string;
  ending: keyof typeof ENDINGS | null;
}

export const NO_ADJUSTMENT: Adjustment = {
  change: null,
  target: null,
  unit: null,
  base: null,
  value: '',
  ending: null,
};

export function adjustmentProblem({ change, target, unit, base, value }: Adjustment): string | undefined {
  if (!change) return 'Selecione o tipo de alteração a ser feito';
  if (!target) return 'Selecione o tipo de preço a ser alterado';
  if (!unit) return 'Selecione o tipo de valor a ser usado';
  if (!base && change !== 'fixed') return 'Selecione o preço de origem a ser usado';
  return isAboveZero(value) ? undefined : 'Selecione o valor a ser ajustado';
}

export type NewPrices = Partial<Record<PriceField, string>>;

/** The prices of one product that have yet to be saved, and what follows from them. */
export interface Draft {
  prices: NewPrices;
  overCeiling: boolean;
  underCost: boolean;
  /** The stores that would sell at their own, lower ceiling in place of these prices. */
  cappedStores: string[];
  /** On last month's profit. */
  effect: Decimal;
}

/** Undefined when the prices are those that the product already has. */
export function draftOf(product: PricedProduct, wanted: NewPrices, sold = '0'): Draft | undefined {
  const changed = Object.entries(wanted).filter(([name, price]) => price !== product[name as PriceField]);
  if (changed.length === 0) return undefined;
  const prices: NewPrices = Object.fromEntries(changed);
  const cost = product.valor_ult_compra && roundMoney(product.valor_ult_compra);
  const faults = changed
    .filter(([, price]) => isAboveZero(price))
    .map(([, price]) => priceFaults(price, { ceiling: product.pmc, cost }));
  const onShelf = (row: PricedProduct): Prices => ({
    sale: row.prod_prvenda,
    promotion: row.promocao_vigente ? row.prod_prpromocao : null,
  });
  return {
    prices,
    overCeiling: faults.some(({ aboveCeiling }) => aboveCeiling),
    underCost: faults.some(({ belowCost }) => belowCost),
    cappedStores: product.tetos_menores
      .filter(({ pmc, campos }) => campos.some((name) => decimal(prices[name] ?? '0').gt(pmc)))
      .flatMap(({ lojas }) => lojas),
    effect: profitEffect(onShelf(product), onShelf({ ...product, ...prices }), sold),
  };
}

/**
 * An adjustment starts from the stored value of the price that it changes, so applying it twice is applying it once. The
 * other prices count as they were previewed. A product that lacks the price to start from is left as it is.
 */
export function adjusted(
  product: PricedProduct,
  earlier: NewPrices,
  { change, target, unit, base, value, ending }: Adjustment,
): NewPrices {
  const { [target!]: _replaced, ...others } = earlier;
  const terms = { target: TARGETS[target!], value };
  const before = pricesOf({ ...product, ...others });
  const after = reprice(
    before,
    change === 'fixed' ? { ...terms, change } : { ...terms, change: change!, unit: unit!, base: base! },
  );
  if (after === before) return others;
  const price = decimal(after[terms.target]!);
  const cutFrom = [product[target!], (change === 'decrease' && before[base!]) || '0'];
  return { ...others, [target!]: (ending ? withEnding(price, ending, cutFrom) : price).toFixed(2) };
}

/** A product's prices today, which leave out a promotion that is not running. */
export function shelfPricesOf(product: PricedProduct): Prices {
  return { ...pricesOf(product), ...(!product.promocao_vigente && { promotion: null }) };
}

export function withMargins(product: PricedProduct): PricedProduct {
  const { markup, margin } = lowestProfitability(shelfPricesOf(product));
  return { ...product, markup: markup?.toFixed(2) ?? null, margem: margin?.toFixed(2) ?? null };
}

/** The prices over the ceiling among those that were previewed and, for the rest, those on the shelf. */
export function pricesOverCeiling(product: PricedProduct, previewed: NewPrices = {}): PriceField[] {
  if (!product.pmc) return [];
  return PRICE_FIELDS.filter((name) => {
    const price = previewed[name] ?? (name === 'prod_prpromocao' && !product.promocao_vigente ? '0' : product[name]);
    return priceFaults(price, { ceiling: product.pmc, cost: null }).aboveCeiling;
  });
}

export function hasOfferOverCeiling({ maior_oferta, pmc }: PricedProduct): boolean {
  return !!maior_oferta && priceFaults(maior_oferta, { ceiling: pmc, cost: null }).aboveCeiling;
}

export function hasOfferUnderCost({ menor_oferta, valor_ult_compra }: PricedProduct): boolean {
  return !!menor_oferta && priceFaults(menor_oferta, { ceiling: null, cost: valor_ult_compra }).belowCost;
}

export function capped(product: PricedProduct, prices: NewPrices): NewPrices {
  return { ...prices, ...Object.fromEntries(pricesOverCeiling(product, prices).map((name) => [name, product.pmc])) };
}

/** What "Limitar ao PMC" would cap: the checked products that are over it, or with none checked all that are. */
export function productsOverCeiling(
  products: readonly PricedProduct[],
  drafts: ReadonlyMap<number, Draft>,
  checked: ReadonlySet<number>,
): number[] {
  const isOver = (product: PricedProduct): boolean =>
    checked.size === 0
      ? pricesOverCeiling(product).length > 0
      : checked.has(product.produto_id) &&
        pricesOverCeiling(product, drafts.get(product.produto_id)?.prices).length > 0;
  return products.filter(isOver).map(({ produto_id }) => produto_id);
}

export interface Summary {
  changes: Repriced[];
  overCeiling: number;
  underCost: number;
  effect: Decimal;
  /** The stores that have their own price for some of these products, and so keep it. */
  keepingStores: number;
  /** The stores whose own ceilings hold some of the new prices down. */
  cappedStores: string[];
}

/** What saving the checked products would do. */
export function summarise(
  products: readonly PricedProduct[],
  drafts: ReadonlyMap<number, Draft>,
  checked: ReadonlySet<number>,
): Summary {
  const chosen = products.filter(({ produto_id }) => checked.has(produto_id) && drafts.has(produto_id));
  const theirs = chosen.map(({ produto_id }) => drafts.get(produto_id)!);
  return {
    changes: chosen.map((product, index) => {
      const { prices } = theirs[index]!;
      const anterior = Object.fromEntries(Object.keys(prices).map((name) => [name, product[name as PriceField]]));
      return { produto_id: product.produto_id, ...prices, anterior };
    }),
    overCeiling: theirs.filter(({ overCeiling }) => overCeiling).length,
    underCost: theirs.filter(({ underCost }) => underCost).length,
    effect: sum(theirs.flatMap(({ effect }) => (effect.isZero() ? [] : [effect]))),
    keepingStores: new Set(
      chosen.flatMap(({ lojas_proprias, campos_proprios }, index) =>
        campos_proprios.some((name) => name in theirs[index]!.prices) ? lojas_proprias : [],
      ),
    ).size,
    cappedStores: [...new Set(theirs.flatMap(({ cappedStores }) => cappedStores))],
  };
}
