import { daysBetween, type IsoDate } from '../dates/calendar.ts';
import type { LocalTime } from '../dates/time-zone.ts';
import { type Amount, type Decimal, nonNegative, positive } from '../money/decimal.ts';
import { roundMoney } from '../money/rounding.ts';
import { agreementPrice, type AgreementTerms } from '../pricing/agreement.ts';
import { priceIfSet, type Prices } from '../pricing/prices.ts';
import { campaignPeriod, type CampaignWindow, isCampaignOn } from './campaign.ts';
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
  flyers?: readonly (Period & { price: Amount; name?: string })[];
  campaigns?: readonly (CampaignWindow & { price: Amount; name?: string })[];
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
  /** Of its flyer or campaign. */
  name?: string;
  /** The days of an offer that has an end. */
  period?: Period;
}

interface Quote extends Omit<PriceCandidate, 'total'> {
  /** Of one unit. Null when the rule has none. */
  price: Decimal | null;
  /** The units that it charges, when those are not all. */
  units?: Decimal;
}

function isWithin({ from, to }: Period, day: IsoDate): boolean {
  return daysBetween(from, day) >= 0 && daysBetween(day, to) >= 0;
}

function baseQuote(prices: Prices, { payment, loyaltyCard, agreement }: Purchase): Quote {
  if (agreement)
    return {
      rule: 'agreement',
      price: agreementPrice(prices, agreement, { inInstalments: payment === 'instalments' }),
    };
  const [credit, loyalty] = [priceIfSet(prices.credit), priceIfSet(prices.loyalty)];
  if (credit && payment !== 'immediate') return { rule: 'credit', price: credit };
  if (loyalty && loyaltyCard) return { rule: 'loyalty', price: loyalty };
  return { rule: 'sale', price: nonNegative(prices.sale, 'O preço') };
}

function promotionQuotes({ prices, promotion }: Offer, { at, payment, quantity }: Purchase): Quote[] {
  if (!promotion || (promotion.immediatePaymentOnly && payment !== 'immediate')) return [];
  const { period, tiers, payAndTake } = promotion;
  if (period !== 'permanent' && !isWithin(period, at.date)) return [];
  const quotes: Quote[] = [
    { rule: 'promotion', price: priceIfSet(prices.promotion) },
    { rule: 'escalated', price: tiers ? escalatedUnitPrice(tiers, quantity) : null },
  ];
  if (payAndTake) {
    const units = chargedQuantity(payAndTake, quantity);
    quotes.push({ rule: 'payAndTake', price: priceIfSet(prices[payAndTake.of]), units });
  }
  return period === 'permanent' ? quotes : quotes.map((quote) => ({ ...quote, period }));
}

/** An agreement's clients get promotions only when both the agreement and the product allow it. */
function eligibleQuotes(offer: Offer, purchase: Purchase): Quote[] {
  const { at, agreement } = purchase;
  if (agreement && !(agreement.allowsPromotions && offer.promotion?.allowsAgreements)) return [];
  const flyers = offer.flyers?.filter((flyer) => isWithin(flyer, at.date)) ?? [];
  const campaigns = offer.campaigns?.filter((campaign) => isCampaignOn(campaign, at)) ?? [];
  return [
    ...promotionQuotes(offer, purchase),
    ...flyers.map(({ price, name, from, to }): Quote => ({
      rule: 'flyer',
      price: priceIfSet(price),
      name,
      period: { from, to },
    })),
    ...campaigns.map((campaign): Quote => ({
      rule: 'campaign',
      price: priceIfSet(campaign.price),
      name: campaign.name,
      period: campaignPeriod(campaign, at.date),
    })),
  ];
}

/** The lowest of the base price and the eligible promotions, which never stack. On a tie the base price wins. */
export function applicablePrice(offer: Offer, purchase: Purchase): PriceCandidate & { candidates: PriceCandidate[] } {
  const quantity = positive(purchase.quantity, 'A quantidade');
  const candidates = [baseQuote(offer.prices, purchase), ...eligibleQuotes(offer, purchase)].flatMap(
    ({ price, units = quantity, ...source }) => (price ? [{ ...source, total: roundMoney(price.times(units)) }] : []),
  );
  return { ...candidates.reduce((best, candidate) => (candidate.total.lt(best.total) ? candidate : best)), candidates };
}

/** The offer that a label, a price file or an online shop states: the one that wins for one unit, paid at once. */
export function shelfOffer(offer: Offer, at: LocalTime): PriceCandidate | null {
  const { candidates: _all, ...best } = applicablePrice(offer, { at, quantity: '1', payment: 'immediate' });
  return best.rule === 'sale' ? null : best;
}
