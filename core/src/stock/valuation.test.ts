import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareMovements, EMPTY_BALANCE, issueCosts, sum, valueMovements } from '../index.ts';
import { expectRefusal, holds, money, plain, units } from '../testing/figures.ts';

const move = (kind) => (quantity, more) => ({ kind, quantity, ...more });
const [sell, free, count, giveBack, returnToSupplier] = [
  'sale',
  'free',
  'count',
  'customerReturn',
  'supplierReturn',
].map(move);
const receive = (quantity, value, more) => ({ kind: 'purchase', quantity, value, ...more });
const replay = (movements, start) =>
  valueMovements(
    movements.map((movement, index) => ({ at: '', document: `d${index}`, line: 1, ...movement })),
    start,
  );
const values = (movements, start) => plain(replay(movements, start).map(({ value }) => value));
const balance = (movements, start) => plain(replay(movements, start).at(-1).balance);

describe('the moving average', () => {
  test('2 sold with no stock cost 6,60 once 20 arrive at 3,30', () => {
    const story = [sell('2'), receive('20', '66')];
    expect(values(story)).toEqual(['-6.6', '66']);
    expect(balance(story)).toMatchObject({ quantity: '18', value: '59.4', unitCost: '3.3' });
  });

  test('a sale of 3 with 1 in stock at 10 takes the other 2 from the next receipt, at 20', () => {
    const story = [receive('1', '10'), sell('3'), receive('10', '200')];
    expect(values(story)[1]).toBe('-50');
    expect(balance(story)).toMatchObject({ quantity: '8', value: '160' });
  });

  test('the last unit takes what is left', () => {
    const story = [receive('2', '2'), receive('1', '1.01'), sell('3')];
    expect(values(story)[2]).toBe('-3.01');
    expect(balance(story)).toMatchObject({ quantity: '0', value: '0', unitCost: '1.003333' });
  });

  test('each sale takes its share of the value', () => {
    const story = [receive('10', '168.30'), receive('10', '200'), sell('10'), sell('9'), sell('1')];
    expect(values(story).slice(2)).toEqual(['-184.15', '-165.74', '-18.41']);
    expect(balance(story).unitCost).toBe('18.41');
  });

  test('a return to the supplier leaves at the average, not at its purchase price', () => {
    const story = [receive('10', '1000'), receive('100', '1000'), sell('100'), returnToSupplier('8')];
    expect(values(story)[3]).toBe('-145.46');
    expect(balance(story).value).toBe('36.36');
  });

  test('free goods and transfers lower the average and leave the last purchase value', () => {
    expect(balance([receive('12', '120'), free('1')])).toMatchObject({
      value: '120',
      unitCost: '9.230769',
      lastPurchaseCost: '10',
    });
    expect(balance([receive('12', '120'), free('1', { value: '3.50' })])).toMatchObject({
      value: '123.5',
      lastPurchaseCost: '10',
    });
    expect(balance([receive('1', '10'), receive('1', '0'), move('transferIn')('1', { value: '2' })])).toMatchObject({
      unitCost: '4',
      lastPurchaseCost: '10',
    });
  });

  test('without a mistaken invoice, the sales after it go back to their true cost', () => {
    const [right, mistaken, sale] = [receive('100', '500'), receive('15', '30000'), sell('10')];
    expect(values([right, mistaken, sale])[2]).toBe('-2652.17');
    expect(values([right, sale])[1]).toBe('-50');
    expect(balance([right, sale])).toMatchObject({ quantity: '90', value: '450' });
  });

  test('a large stock is valued by its total, not by its rounded average', () => {
    expect(values([receive('300000', '100000'), sell('150000')])[1]).toBe('-50000');
  });
});

describe('shortfalls and unknown costs', () => {
  test('an open shortfall costs the last known cost, and receipts cover the oldest first', () => {
    const story = [receive('1', '10'), sell('3'), sell('2')];
    expect(values(story)).toEqual(['10', '-30', '-20']);
    expect(values([...story, receive('3', '60')])).toEqual(['10', '-50', '-30', '60']);
    expect(values([sell('3'), receive('1', '7')])).toEqual(['-21', '7']);
  });

  test('a sale with no cost at all has none, unless a purchase price was typed', () => {
    expect(values([sell('2'), count('5'), sell('1')])).toEqual([null, null, null]);
    expect(values([sell('2'), count('5')], { fallbackCost: '4' })).toEqual(['-8', '28']);
  });

  test('a replay may start from a balance, even a negative one', () => {
    const [opening, short] = [[receive('4', '10')], [receive('4', '10'), sell('6')]].map(
      (story) => replay(story).at(-1).balance,
    );
    expect(balance([sell('1')], { opening })).toMatchObject({ quantity: '3', value: '7.5', lastPurchaseCost: '2.5' });
    expect(balance([sell('2')], { opening: short })).toMatchObject({ quantity: '-4', value: '-10' });
    expect(values([receive('3', '9'), sell('2'), receive('1', '5')], { opening: short })[1]).toBe('-8');
  });

  test('a sale holds its cost on both bases', () => {
    expect(plain(issueCosts(replay([receive('1', '10'), receive('1', '20'), sell('2')])[2]))).toEqual({
      average: '30',
      lastPurchase: '40',
    });
    expect(plain(issueCosts(replay([sell('2')], { fallbackCost: '3' })[0]))).toEqual({
      average: '6',
      lastPurchase: '6',
    });
    expect(issueCosts(replay([sell('2')])[0])).toEqual({ average: null, lastPurchase: null });
  });
});

describe('returns and counts', () => {
  const story = [receive('4', '40'), sell('4'), receive('2', '60')];

  test("a customer's return comes back at its sale's cost, or at the average while that is unknown", () => {
    expect(values([...story, giveBack('2', { origin: { document: 'd1', line: 1 } })])[3]).toBe('20');
    expect(values([...story, giveBack('1', { origin: { document: 'd1', line: 2 } })])[3]).toBe('30');
    const earlierSales = [{ document: 'old', line: 3, quantity: '2', cost: '9' }];
    expect(values([giveBack('1', { origin: { document: 'old', line: 3 } })], { earlierSales })).toEqual(['4.5']);
  });

  test('a count sets the balance at the average, and a gain may bring its own cost', () => {
    const last = (movement) => plain(replay([...story, movement])[3]);
    expect(last(count('1', { unitCost: '5' }))).toMatchObject({ quantity: '-1', value: '-30' });
    expect(last(count('2'))).toMatchObject({ quantity: '0', value: '0' });
    expect(last(count('5'))).toMatchObject({ quantity: '3', value: '90' });
    expect(last(count('5', { unitCost: '5' }))).toMatchObject({
      value: '15',
      balance: { quantity: '5', unitCost: '15' },
    });
    expect(values([count('0')])).toEqual(['0']);
  });

  test('wrong figures are named', () => {
    expectRefusal(() => replay([sell('-1')]), 'negative-amount', 'A quantidade');
    expectRefusal(() => replay([receive('1', '-1')]), 'negative-amount', 'O valor da entrada');
    expectRefusal(() => replay([count('1', { unitCost: '-1' })]), 'negative-amount', 'O custo');
    expectRefusal(() => replay([], { earlierSales: [{ quantity: '0' }] }), 'amount-not-positive', 'A quantidade');
  });
});

describe('batches', () => {
  const batch = (number, quantity, expiresOn = null) => ({ number, quantity, expiresOn });
  const stocked = receive('9', '9', {
    batches: [
      batch('C', '2'),
      batch('B', '3', '2027-06-01'),
      batch('A', '3', '2027-06-01'),
      batch('Z', '1', '2027-01-01'),
      batch('Y', '0'),
    ],
  });
  const held = (...movements) =>
    balance(movements)
      .batches.map(({ number, quantity }) => number + quantity)
      .join(' ');

  test('they merge by number and are kept by expiry', () => {
    expect(held(stocked)).toBe('Z1 A3 B3 C2');
    expect(
      held(
        stocked,
        receive('2', '2', { batches: [batch('Z', '1'), batch('C', '1', '2026-01-01')] }),
        receive('1', '1'),
      ),
    ).toBe('C3 Z2 A3 B3');
  });

  test('a sale takes the batch that it names, then the earliest expiry', () => {
    expect(held(stocked, sell('2'))).toBe('A2 B3 C2');
    expect(held(stocked, sell('3', { batches: [batch('B', '2')] }))).toBe('A3 B1 C2');
  });

  test('goods that cover a shortfall leave their batches at once', () => {
    expect(held(sell('5'), stocked)).toBe('B2 C2');
  });
});

test('at one instant goods come in, leave, come back and are counted, then by document and line', () => {
  const ordered = [
    ['1', 'count', 'z', 1],
    ['2', 'purchase', 'z', 1],
    ['2', 'sale', 'a', 2],
    ['2', 'sale', 'a', 10],
    ['2', 'writeOff', 'b', 1],
    ['2', 'customerReturn', 'a', 1],
    ['2', 'count', 'a', 1],
  ].map(([at, kind, document, line]) => ({ at, kind, document, line }));
  expect(ordered.toReversed().sort(compareMovements)).toEqual(ordered);
  expect(ordered.toSorted(compareMovements)).toEqual(ordered);
});

describe('properties', () => {
  const story = fc.array(
    fc.oneof(
      fc.tuple(units(1, 30), money()).map((line) => receive(...line)),
      ...[sell, sell, free, count].map((kind) => units(1, 30).map((quantity) => kind(quantity))),
    ),
    { maxLength: 30 },
  );

  test('value in is value out plus what is left, and an empty shelf is worth nothing', () => {
    holds(story, money(1), (movements, firstValue) => {
      const steps = replay([receive('1', firstValue), ...movements]);
      const { quantity, value } = steps.at(-1).balance;
      expect(sum(steps.map((step) => step.value)).eq(value)).toBe(true);
      expect(sum(steps.map((step) => step.quantity)).eq(quantity)).toBe(true);
      expect(quantity.times(value).gte(0) && (!quantity.isZero() || value.isZero())).toBe(true);
    });
  });

  test('a replay resumed from any balance with no shortfall gives the same costs', () => {
    holds(story, story, (earlier, later) => {
      const opening = replay(earlier).at(-1)?.balance ?? EMPTY_BALANCE;
      fc.pre(opening.quantity.gte(0));
      expect(values(later, { opening })).toEqual(values([...earlier, ...later]).slice(earlier.length));
    });
  });
});
