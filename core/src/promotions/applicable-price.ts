import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import type { LocalTime } from '../dates/time-zone.ts';
import { type Amount, type Decimal, nonNegative, positive } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { agreementPrice, type AgreementTerms } from '../pricing/agreement.ts';
import { priceIfSet, type Prices } from '../pricing/prices.ts';
import { type CampaignWindow, isCampaignOn } from './campaign.ts';
import { type EscalatedTier, escalatedUnitPrice } from './escalated.ts';
import { chargedQuantity, type PayAndTake } from './pay-and-take.ts';

/** Both days count. */
export interface Period {
  from: IsoDate;
  to: IsoDate;
}

/** A product's own promotion: it governs the promotion price, the escalated discount and pague/leve. */
export interface Promotion {
  period: Period | 'permanent';
  immediatePaymentOnly?: boolean;
  allowsAgreements?: boolean;
  tiers?: readonly EscalatedTier[];
  payAndTake?: PayAndTake & { of: 'sale' | 'promotion' };
}

/** All that may set a product's price in one store. */
export interface Offer {
  prices: Prices;
  promotion?: Promotion | null;
  flyers?: readonly (Period & { price: Amount })[];
  campaigns?: readonly (CampaignWindow & { price: Amount })[];
}

export interface Purchase {
  at: LocalTime;
  quantity: Amount;
  /** `credit` is the store's own, due at once or in instalments. */
  payment: 'immediate' | 'credit' | 'instalments';
  loyaltyCard?: boolean;
  agreement?: AgreementTerms | null;
}

export type PriceRule =
  'sale' | 'credit' | 'loyalty' | 'agreement' | 'promotion' | 'escalated' | 'payAndTake' | 'flyer' | 'campaign';

export interface PriceCandidate {
  rule: PriceRule;
  /** Of the whole quantity. */
  total: Decimal;
}

/** A rule, its unit price if it has one, and the units that it charges when those are not all. */
type Quote = [PriceRule, Decimal | null, Decimal?];

function isWithin({ from, to }: Period, day: IsoDate): boolean {
  return daysBetween(from, day) >= 0 && daysBetween(day, to) >= 0;
}

function baseQuote(prices: Prices, { payment, loyaltyCard, agreement }: Purchase): Quote {
  if (agreement) return ['agreement', agreementPrice(prices, agreement, { inInstalments: payment === 'instalments' })];
  const [credit, loyalty] = [priceIfSet(prices.credit), priceIfSet(prices.loyalty)];
  if (credit && payment !== 'immediate') return ['credit', credit];
  return loyalty && loyaltyCard ? ['loyalty', loyalty] : ['sale', nonNegative(prices.sale, 'O preço')];
}

function promotionQuotes({ prices, promotion }: Offer, { at, payment, quantity }: Purchase): Quote[] {
  if (!promotion || (promotion.immediatePaymentOnly && payment !== 'immediate')) return [];
  if (promotion.period !== 'permanent' && !isWithin(promotion.period, at.date)) return [];
  const { tiers, payAndTake } = promotion;
  const quotes: Quote[] = [
    ['promotion', priceIfSet(prices.promotion)],
    ['escalated', tiers ? escalatedUnitPrice(tiers, quantity) : null],
  ];
  return payAndTake
    ? [...quotes, ['payAndTake', priceIfSet(prices[payAndTake.of]), chargedQuantity(payAndTake, quantity)]]
    : quotes;
}

/** An agreement's clients get promotions only when both the agreement and the product allow it. */
function eligibleQuotes(offer: Offer, purchase: Purchase): Quote[] {
  const { at, agreement } = purchase;
  if (agreement && !(agreement.allowsPromotions && offer.promotion?.allowsAgreements)) return [];
  const flyers = offer.flyers?.filter((flyer) => isWithin(flyer, at.date)) ?? [];
  const campaigns = offer.campaigns?.filter((campaign) => isCampaignOn(campaign, at)) ?? [];
  return [
    ...promotionQuotes(offer, purchase),
    ...flyers.map(({ price }): Quote => ['flyer', priceIfSet(price)]),
    ...campaigns.map(({ price }): Quote => ['campaign', priceIfSet(price)]),
  ];
}

/** The lowest of the base price and the eligible promotions, which never stack. On a tie the base price wins. */
export function applicablePrice(offer: Offer, purchase: Purchase): PriceCandidate & { candidates: PriceCandidate[] } {
  const quantity = positive(purchase.quantity, 'A quantidade');
  const candidates = [baseQuote(offer.prices, purchase), ...eligibleQuotes(offer, purchase)].flatMap(
    ([rule, price, units = quantity]) => (price ? [{ rule, total: roundMoney(price.times(units)) }] : []),
  );
  return { ...candidates.reduce((best, candidate) => (candidate.total.lt(best.total) ? candidate : best)), candidates };
}
