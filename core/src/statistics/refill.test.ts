import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, runsOutOn } from '../index.ts';
import { holds } from '../testing/figures.ts';

const bought = (day, units = '1', daysEach = 30) => ({ day, units, daysEach });

test.each([
  ['one box of 30 days', [bought('2026-01-01')], '2026-01-31'],
  ['two boxes last twice as long', [bought('2026-01-01', '2')], '2026-03-02'],
  ['a box bought early starts when the first ends', [bought('2026-01-01'), bought('2026-01-25')], '2026-03-02'],
  ['a box bought late starts on its day', [bought('2026-02-10'), bought('2026-01-01')], '2026-03-12'],
  ['half a box of 15 days covers 7 whole days', [bought('2026-01-01', '0.5', 15)], '2026-01-08'],
  ['a box that came back counts for nothing', [bought('2026-01-01'), bought('2026-02-10', '0')], '2026-01-31'],
  ['a barcode typed as the quantity', [bought('2026-01-01', '7891234567895')], '2035-12-30'],
  ['nothing was bought', [], null],
])('%s', (_case, supplies, day) => {
  expect(runsOutOn(supplies)).toBe(day);
});

test('a negative quantity is refused', () => {
  expect(() => runsOutOn([bought('2026-01-01', '-1')])).toThrow('A quantidade');
});

test('it is the day on which one who takes a dose a day finds none after the last purchase', () => {
  const purchase = fc.record({
    at: fc.nat(120),
    units: fc.integer({ min: 1, max: 3 }),
    days: fc.integer({ min: 1, max: 60 }),
  });
  holds(fc.array(purchase, { minLength: 1, maxLength: 6 }), (purchases) => {
    const last = Math.max(...purchases.map(({ at }) => at));
    let [day, doses] = [0, 0];
    for (; day <= last || doses > 0; day += 1) {
      for (const { at, units, days } of purchases) if (at === day) doses += units * days;
      doses = Math.max(doses - 1, 0);
    }
    const supplies = purchases.map(({ at, units, days }) => bought(addDays('2026-01-01', at), String(units), days));
    expect(runsOutOn(supplies)).toBe(addDays('2026-01-01', day));
  });
});
