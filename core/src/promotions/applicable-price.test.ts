import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applicablePrice, shelfOffer } from '../index.ts';
import { expectRefusal, holds, plain, price, units } from '../testing/figures.ts';

const at = { date: '2026-03-09', time: '10:00:00' };
const today = { from: at.date, to: at.date };
const prices = { sale: '10', credit: '11', loyalty: '9.50', promotion: '9' };
const permanent = { period: 'permanent' };
const campaign = { active: true, startsAt: '08:00', endsAt: '12:00', closesOn: at.date, weekdays: [1], price: '7' };
const agreement = { allowsSale: true, discount: '2' };
const welcoming = { ...agreement, allowsPromotions: true };
const quote = (offer, purchase) =>
  applicablePrice({ prices, ...offer }, { at, quantity: '3', payment: 'immediate', ...purchase });

test.each([
  ['the sale price', {}, {}, 'sale', '30'],
  ['on credit', {}, { payment: 'credit', loyaltyCard: true }, 'credit', '33'],
  ['on credit with no such price', { prices: { sale: '10' } }, { payment: 'credit', loyaltyCard: true }, 'sale', '30'],
  ['with a loyalty card', {}, { loyaltyCard: true }, 'loyalty', '28.5'],
  ['under an agreement', {}, { agreement: { ...agreement, noDiscountOnInstalments: true } }, 'agreement', '29.4'],
  [
    'in instalments',
    {},
    { agreement: { ...agreement, noDiscountOnInstalments: true }, payment: 'instalments' },
    'agreement',
    '30',
  ],
  ['a permanent promotion', { promotion: permanent }, { payment: 'credit' }, 'promotion', '27'],
  ['a promotion on its only day', { promotion: { period: today } }, {}, 'promotion', '27'],
  ['a promotion that ended', { promotion: { period: { from: '2026-03-01', to: '2026-03-08' } } }, {}, 'sale', '30'],
  ['a promotion yet to start', { promotion: { period: { from: '2026-03-10', to: '2026-03-20' } } }, {}, 'sale', '30'],
  [
    'a cash promotion, paid at once',
    { promotion: { ...permanent, immediatePaymentOnly: true } },
    {},
    'promotion',
    '27',
  ],
  [
    'a cash promotion, on credit',
    { promotion: { ...permanent, immediatePaymentOnly: true } },
    { payment: 'credit' },
    'credit',
    '33',
  ],
  [
    'an escalated discount',
    { promotion: { ...permanent, tiers: [{ quantity: 3, packageValue: '25' }] } },
    {},
    'escalated',
    '25',
  ],
  [
    'pague/leve on the sale price',
    { promotion: { ...permanent, payAndTake: { pay: 2, take: 3, of: 'sale' } } },
    {},
    'payAndTake',
    '20',
  ],
  [
    'pague/leve on the promotion',
    { promotion: { ...permanent, payAndTake: { pay: 2, take: 3, of: 'promotion' } } },
    {},
    'payAndTake',
    '18',
  ],
  [
    'a flyer',
    {
      flyers: [
        { ...today, price: '8' },
        { from: '2026-01-01', to: '2026-01-31', price: '1' },
      ],
    },
    {},
    'flyer',
    '24',
  ],
  ['a campaign', { campaigns: [campaign, { ...campaign, active: false, price: '1' }] }, {}, 'campaign', '21'],
  ['a tie', { flyers: [{ ...today, price: '10' }] }, {}, 'sale', '30'],
  [
    'an agreement that bars promotions',
    { promotion: { ...permanent, allowsAgreements: true } },
    { agreement },
    'agreement',
    '29.4',
  ],
  [
    'a product with no promotion for agreements',
    { campaigns: [campaign] },
    { agreement: welcoming },
    'agreement',
    '29.4',
  ],
  [
    'when both allow it',
    { promotion: { ...permanent, allowsAgreements: true } },
    { agreement: welcoming },
    'promotion',
    '27',
  ],
])('3 units: %s', (_case, offer, purchase, rule, total) => {
  expect(plain(quote(offer, purchase))).toMatchObject({ rule, total });
});

test('the answer lists every price that was eligible', () => {
  expect(plain(quote({ promotion: permanent, campaigns: [campaign] }).candidates)).toEqual([
    { rule: 'sale', total: '30' },
    { rule: 'promotion', total: '27' },
    { rule: 'campaign', total: '21', period: today },
  ]);
});

const everyDay = { ...campaign, weekdays: [0, 1, 2, 3, 4, 5, 6], closesOn: '2026-03-31' };
const march = { from: '2026-03-01', to: '2026-03-15' };

test.each([
  ['nothing, where the sale price wins', { flyers: [{ ...march, price: '10' }] }, null],
  ['a promotion with no end', { promotion: permanent }, { rule: 'promotion', total: '9' }],
  [
    'a flyer under the promotion, with its days',
    { promotion: permanent, flyers: [{ ...march, price: '8', name: 'MARÇO' }] },
    { rule: 'flyer', total: '8', name: 'MARÇO', period: march },
  ],
  ['a campaign that pauses, for today', { campaigns: [everyDay] }, { rule: 'campaign', total: '7', period: today }],
  [
    'a campaign that never pauses, until it closes',
    { campaigns: [{ ...everyDay, startsAt: '00:00', endsAt: '23:59' }] },
    { rule: 'campaign', total: '7', period: { from: at.date, to: '2026-03-31' } },
  ],
])('a shelf states %s', (_case, offer, stated) => {
  expect(plain(shelfOffer({ prices, ...offer }, at))).toEqual(stated);
});

test('wrong figures are named', () => {
  expectRefusal(() => quote({}, { quantity: '0' }), 'amount-not-positive', 'A quantidade');
  expectRefusal(() => quote({ prices: { sale: '-1' } }), 'negative-amount', 'O preço');
});

describe('properties', () => {
  test('promotions never stack and never raise a price: all together cost what the best one costs alone', () => {
    holds(fc.record({ sale: price, promotion: price }), price, price, units(), (known, flyer, timed, quantity) => {
      const offers = [
        {},
        { promotion: permanent },
        { flyers: [{ ...today, price: flyer }] },
        { campaigns: [{ ...campaign, price: timed }] },
      ];
      const totalOf = (offer) => quote({ ...offer, prices: known }, { quantity }).total.toNumber();
      expect(totalOf(Object.assign({}, ...offers))).toBe(Math.min(...offers.map(totalOf)));
    });
  });
});
