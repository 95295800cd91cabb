import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chargedQuantity,
  checkCampaignHours,
  decimal,
  escalatedUnitPrice,
  isCampaignOn,
  kitLineTotal,
  kitTotal,
  suggestedPackageValue,
} from '../index.ts';
import { expectRefusal, holds, percent, plain, price, units } from '../testing/figures.ts';

describe('escalated discount', () => {
  const tiers = [
    { quantity: 6, packageValue: '48' },
    { quantity: 3, packageValue: '27' },
  ];

  test('a quantity gets the best tier that it reaches', () => {
    expect(plain(['2', '3', '5', '6'].map((quantity) => escalatedUnitPrice(tiers, quantity)))).toEqual([
      null,
      '9',
      '9',
      '8',
    ]);
  });

  test('3 for R$ 10,00 should be R$ 9,99, so that each costs whole cents', () => {
    expect(
      plain(['10', '9.99', '0.01'].map((packageValue) => suggestedPackageValue({ quantity: 3, packageValue }))),
    ).toEqual(['9.99', null, '0.03']);
  });

  test('a tier needs a quantity and a value', () => {
    expectRefusal(
      () => suggestedPackageValue({ quantity: 0, packageValue: '1' }),
      'out-of-range',
      'A quantidade deve ser um número inteiro a partir de 1.',
    );
    expectRefusal(
      () => suggestedPackageValue({ quantity: 2, packageValue: '0' }),
      'amount-not-positive',
      'O valor do pacote',
    );
  });
});

describe('pague/leve', () => {
  test('under "pague 2, leve 3", 7 units are charged as 5', () => {
    expect(plain(['2', '3', '7'].map((quantity) => chargedQuantity({ pay: 2, take: 3 }, quantity)))).toEqual([
      '2',
      '2',
      '5',
    ]);
    expect(plain(chargedQuantity({ pay: 10, take: 15 }, '30'))).toBe('20');
  });

  test('Pague must be less than Leve, and both within their limits', () => {
    expectRefusal(
      () => chargedQuantity({ pay: 3, take: 3 }, '1'),
      'pay-not-less-than-take',
      'Pague deve ser menor que Leve.',
    );
    expectRefusal(() => chargedQuantity({ pay: 11, take: 12 }, '1'), 'out-of-range', 'Pague');
    expectRefusal(() => chargedQuantity({ pay: 1, take: 16 }, '1'), 'out-of-range', 'Leve');
    expectRefusal(() => chargedQuantity({ pay: 1, take: 2 }, '-1'), 'negative-amount', 'A quantidade');
  });
});

describe('kits', () => {
  const line = { unitValue: '9.99', discount: '15', quantity: '3' };

  test('each line is rounded once, and inactive lines are left out', () => {
    expect(plain([kitLineTotal(line), kitTotal([line, line, { ...line, active: false }])])).toEqual(['25.47', '50.94']);
    expectRefusal(() => kitLineTotal({ ...line, quantity: '-1' }), 'negative-amount', 'A quantidade');
  });
});

describe('campaigns', () => {
  const campaign = { active: true, startsAt: '08:30', endsAt: '20:15', closesOn: '2026-03-16', weekdays: [1] };

  test.each([
    ['2026-03-09', '08:29:59', false],
    ['2026-03-09', '08:30:00', true],
    ['2026-03-09', '20:15:59', true],
    ['2026-03-09', '20:16:00', false],
    ['2026-03-10', '10:00:00', false],
    ['2026-03-16', '10:00:00', true],
    ['2026-03-23', '10:00:00', false],
  ])('a Monday campaign on %s at %s: %s', (date, time, isOn) => {
    expect(isCampaignOn(campaign, { date, time })).toBe(isOn);
    expect(isCampaignOn({ ...campaign, active: false }, { date, time })).toBe(false);
  });

  test('minutes count when the hours are compared', () => {
    expect(() => checkCampaignHours({ startsAt: '08:10', endsAt: '08:40' })).not.toThrow();
    expectRefusal(() => isCampaignOn({ ...campaign, endsAt: '08:30' }, {}), 'empty-window', 'O horário inicial');
  });

  test.each(['24:00', '8:30', '108:30', '08:300'])('%s is no time', (endsAt) => {
    expectRefusal(() => checkCampaignHours({ startsAt: '00:00', endsAt }), 'invalid-time', endsAt);
  });
});

describe('properties', () => {
  test('each further group taken costs exactly what is paid for', () => {
    holds(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 5 }), units(), (pay, free, quantity) => {
      const charged = (taken) => chargedQuantity({ pay, take: pay + free }, taken);
      expect(charged(quantity).lte(quantity)).toBe(true);
      expect(
        charged(decimal(quantity).plus(pay + free))
          .minus(charged(quantity))
          .toNumber(),
      ).toBe(pay);
    });
  });

  test('a suggested package value needs no further suggestion', () => {
    holds(fc.integer({ min: 1, max: 50 }), price, (quantity, packageValue) => {
      const suggested = suggestedPackageValue({ quantity, packageValue }) ?? packageValue;
      expect(suggestedPackageValue({ quantity, packageValue: suggested })).toBeNull();
    });
  });

  test('a kit never costs more than its products apart', () => {
    holds(fc.array(fc.record({ unitValue: price, discount: percent, quantity: units() })), (lines) => {
      expect(kitTotal(lines).lte(kitTotal(lines.map((line) => ({ ...line, discount: '0' }))))).toBe(true);
    });
  });
});
