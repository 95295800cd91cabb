import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareMethods, decimal, orderQuantity, plainReplay, replayStock, stockToServe, targetsAt } from '../index.ts';
import { expectRefusal, holds, plain } from '../testing/figures.ts';

const product = (demand, more) => ({ demand, price: '10.00', cost: '6.00', leadTime: 0, ...more });
const POLICY = {
  classes: [
    { name: 'A', share: '50', level: 95 },
    { name: 'B', share: '50', level: 60 },
  ],
  classesBy: 'revenue',
  weighsMargin: false,
  limitDays: 8,
};

test('an order arrives after its lead time, and demand that finds no stock is lost', () => {
  // 5 on the shelf: 3, 0 (1 lost). 5 ordered: 0 (2 lost), then they come: 4.
  const replay = { products: [product([9, 2, 4, 2, 1], { leadTime: 1 })], start: 1, every: 2 };
  expect(plain(replayStock(replay, () => ({ target: 5 })))).toEqual({
    stock: '10.5',
    wanted: '90',
    lost: '30',
    served: 1 - 30 / 90,
  });
});

test('what is on its way is not ordered again, and returns are no demand', () => {
  // 0 left, then 2 ordered that come two periods later: 0, 0, 2, 2.
  const replay = { products: [product([0, 2, -1, 0, 0, 0], { leadTime: 2 })], start: 1, every: 1 };
  expect(plain(replayStock(replay, () => ({ target: 2 })))).toMatchObject({ stock: '4.8', wanted: '20', lost: '0' });
});

test('a replay orders what orderQuantity does', () => {
  holds(fc.nat(99), fc.nat(99), fc.integer({ min: 1, max: 24 }), (target, limit, packSize) => {
    const replay = { products: [product([0, 0], { cost: '1', packSize })], start: 1, every: 1 };
    const { quantity } = orderQuantity({ target: `${target}`, limit: `${limit}`, packSize: `${packSize}`, stock: '0' });
    expect(plain(replayStock(replay, () => ({ target, limit })))).toMatchObject({
      stock: quantity.toString(),
      served: 1,
    });
  });
});

test('a history with nothing to replay is refused', () => {
  for (const products of [[], [product([1])], [product([1, 1]), product([1])]])
    expectRefusal(
      () => replayStock({ products, start: 1, every: 1 }, () => ({ target: 1 })),
      'short-history',
      'vendas suficientes',
    );
});

test('the stock for a share lies between the nearest results', () => {
  const steps = (knob) =>
    knob < 0.3 ? { served: 0.5, stock: decimal('100') } : { served: 0.9, stock: decimal('300') };
  expect(plain([0.8, 0.9, 0.25, 0.95].map((served) => stockToServe(served, steps)))).toEqual([
    '250',
    '300',
    '50',
    null,
  ]);
});

test('the plain method asks for the average of its window times the periods', () => {
  const replay = { products: [product([90, 1, 2, 1, 1])], start: 3, every: 2, window: 2 };
  expect([1, 2].map((stretch) => plainReplay(replay)(stretch).stock.toString())).toEqual(['9', '27']);
});

test('classes, margins and limits come from the window, and earlier sales from when the product was there', () => {
  const products = [
    product([0, 0, 2, 2, 2, 2], { price: '30.00' }),
    product([0, 0, 3, 3, 3, 3]),
    product([5, 0, 0, 0, 0, 0]),
  ];
  const at = (policy, more) =>
    targetsAt({ products, every: 2, window: 4, policy: { ...POLICY, ...policy }, ...more }, 6);
  const levels = (policy) => at(policy).map(({ serviceLevel }) => serviceLevel);
  expect(at({})).toMatchObject([
    { serviceLevel: 95, limit: 16 },
    { serviceLevel: 60, limit: 24 },
    { serviceLevel: 60, limit: 1, target: 0 },
  ]);
  // Sales of 360 cost 120, so the usual return is 3, against 5 and 1.67.
  expect([levels({ classesBy: 'units' }), levels({ weighsMargin: true })]).toEqual([
    [60, 95, 60],
    [97, 40, 40],
  ]);
  // A new product is not held back by the days before it: (8 + ¼) ÷ 4 × 2 if it holds still.
  const [isNew] = at({}, { products: [{ ...products[0], since: 2 }] });
  expect([isNew.mean > at({})[0].mean, isNew.mean]).toEqual([true, expect.closeTo(4.125, 0)]);
});

test('an order never sees the sales that follow it', () => {
  const series = fc.array(fc.nat(9), { minLength: 12, maxLength: 12 });
  holds(series, series, series, (past, one, another) => {
    const [a, b] = [one, another].map((future) =>
      targetsAt({ products: [product([...past, ...future])], every: 3, window: 6, policy: POLICY }, 12),
    );
    expect(a).toEqual(b);
  });
});

test('on steady sales the plain method is right on time, and needs no more stock than ours', () => {
  const days = Array.from({ length: 12 }, (_, day) => day);
  const products = [{ ...product([]), sold: { days, units: days.map(() => 2) } }];
  // Its 4 units leave 2 and 0.
  const compared = compareMethods({ products, length: 12, start: 8, every: 2, window: 8, policy: POLICY });
  expect(compared).toMatchObject({
    wanted: '80.00',
    plain: { stock: '6.00', lost: '0.00' },
    statistical: { lost: '0.00' },
    plainStockAtSameLoss: '6.00',
  });
  expect(+compared.statistical.stock).toBeGreaterThan(6);
});
