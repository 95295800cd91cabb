import { type Amount, type Decimal, nonNegative } from '../money/decimal.ts';
import { addPercent, lessDiscount } from '../money/percent.ts';
import { roundMoney } from '../money/rounding.ts';
import { RuleError } from '../rule-error.ts';
import { priceIfSet, type Prices } from './prices.ts';

/** What an agreement (convênio) says about one category. A discount and a mark-up exclude each other. */
export interface AgreementTerms {
  allowsSale: boolean;
  discount?: Amount;
  markup?: Amount;
  noDiscountOnInstalments?: boolean;
  /** Its clients may have the promotions that allow agreements. */
  allowsPromotions?: boolean;
}

/** The sale price less the discount, or the last cost plus the mark-up. With no cost, a mark-up leaves the sale price. */
export function agreementPrice(prices: Prices, terms: AgreementTerms, { inInstalments = false } = {}): Decimal {
  if (!terms.allowsSale)
    throw new RuleError('not-in-agreement', 'O convênio não permite a venda de produtos desta categoria.');
  const markup = nonNegative(terms.markup ?? '0', 'O mark-up');
  const cost = priceIfSet(prices.purchase);
  if (cost && markup.gt(0)) return addPercent(cost, markup);
  const discount = inInstalments && terms.noDiscountOnInstalments ? '0' : (terms.discount ?? '0');
  return roundMoney(lessDiscount(prices.sale, discount));
}
