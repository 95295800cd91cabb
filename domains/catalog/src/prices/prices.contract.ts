import { field } from '@webgestor/contract';
import type { PriceCandidate, PriceRule, Prices } from '@webgestor/core';

export const PRICE_NAMES = {
  prod_prvenda: 'Preço de Venda',
  prod_prpromocao: 'Preço de Promoção',
  prod_prcrediario: 'Preço de Crediário',
  prod_prfidelidade: 'Preço Fidelidade',
};

export type PriceField = keyof typeof PRICE_NAMES;

export const PRICE_FIELDS = Object.keys(PRICE_NAMES) as PriceField[];

const RULE_NAMES: Record<PriceRule, string> = {
  sale: 'Preço de venda',
  credit: 'Preço de crediário',
  loyalty: 'Preço do cartão fidelidade',
  agreement: 'Convênio',
  promotion: 'Preço de promoção',
  escalated: 'Desconto escalonado',
  payAndTake: 'Pague/leve',
  flyer: 'Tabloide',
  campaign: 'Campanha',
};

/** A rule in words, with the name of its flyer, campaign or agreement. */
export function describeRule({ rule, name }: Pick<PriceCandidate, 'rule' | 'name'>): string {
  return name ? `${RULE_NAMES[rule]} ${name}` : RULE_NAMES[rule];
}

/** What lets a save go ahead with prices that are above the PMC, or under cost. */
export const priceConsent = {
  /** An administrator's reason for prices above the PMC. */
  justificativa: field.optionalText(200),
  avisos_aceitos: field.acceptedWarnings,
};

/** The first few of some names, and how many more there are. */
export function someOf(names: readonly string[], total = names.length): string {
  const shown = names.slice(0, 5);
  const rest = total - shown.length;
  return new Intl.ListFormat('pt-BR').format(rest > 0 ? [...shown, `mais ${rest}`] : shown);
}

/** A row's prices, as `core` takes them. */
export function pricesOf(row: Record<PriceField, string> & { valor_ult_compra: string | null }): Prices {
  return {
    sale: row.prod_prvenda,
    promotion: row.prod_prpromocao,
    credit: row.prod_prcrediario,
    loyalty: row.prod_prfidelidade,
    purchase: row.valor_ult_compra,
  };
}
