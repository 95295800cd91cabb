import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountOwed, lineTotal, netOfDiscount, proposedBills, sum, toEntry, toEntryCfop } from '../index.ts';
import { holds, money, plain } from '../testing/figures.ts';
import { item, note } from '../testing/samples.ts';

const dup = (amount, dueDate = '2026-04-08') => ({ number: '1', dueDate, amount });
const paid = (code, amount) => ({ code, amount });
const withBonus = { items: [item(), item({ line: 2, cfop: '5910', gross: '30.00' })], total: '130.00' };
const bonusWithSt = { items: [item({ cfop: '5910', st: '8.00' })], total: '108.00' };

test('bonuses create no debt, and the buyer may reclassify a line', () => {
  expect(plain([[], ['1102', '1102']].map((cfops) => amountOwed(note(withBonus), cfops)))).toEqual(['100', '130']);
  expect(plain(amountOwed(note({ ...withBonus, total: '130.02' }), ['1910', '1910']))).toBe('0');
});

test('with no instalments, one bill falls due on the issue date', () => {
  expect(proposedBills(note(withBonus), [])).toEqual([{ number: null, dueDate: '2026-03-09', amount: '100.00' }]);
});

test('each instalment with a value is a bill', () => {
  expect(proposedBills(note({ instalments: [dup('40.00', null), dup('60.00'), dup('0.00')] }), [])).toEqual([
    dup('40.00', '2026-03-09'),
    dup('60.00'),
  ]);
});

test.each([
  ['a return', { purpose: '4' }, []],
  ['a credit note', { purpose: '5' }, []],
  ['a discount on the `fat`', { billed: { gross: '100.00', net: '97.00' } }, ['97.00']],
  ['a `fat` whose discount is already in the total', { billed: { gross: '110.00', net: '100.00' } }, ['100.00']],
  ['a part settled by credit', { payments: [paid('21', '30.00'), paid('15', '70.00')] }, ['70.00']],
  ['all settled by credit', { payments: [paid('19', '100.00')] }, []],
  [
    'a credit written as that discount',
    { payments: [paid('21', '30.00')], billed: { gross: '100.00', net: '70.00' } },
    ['70.00'],
  ],
  [
    'a credit and a discount',
    { payments: [paid('21', '30.00')], billed: { gross: '100.00', net: '95.00' } },
    ['65.00'],
  ],
  [
    'a credit, and a discount that is already in the total',
    { payments: [paid('21', '30.00')], billed: { gross: '110.00', net: '100.00' } },
    ['70.00'],
  ],
  ['a sale that states no payment', { payments: [paid('90', '0.00')] }, ['100.00']],
  ['a remittance that states no payment', { items: [item({ cfop: '5949' })], payments: [paid('90', '0.00')] }, []],
  ['taxes on top', { items: [item({ taxesOnTop: '9.10' })], payable: '109.10' }, ['109.10']],
  ['a bonus whose ST is billed', { ...bonusWithSt, instalments: [dup('8.00')] }, ['8.00']],
  ['a bonus whose ST is not', { ...bonusWithSt, payments: [paid('90', '108.00')] }, []],
  [
    'a bonus whose instalments hold its goods',
    { ...bonusWithSt, instalments: [dup('81.00'), dup('27.00')] },
    ['6.00', '2.00'],
  ],
  [
    'a delivery that repeats the instalments of its billing',
    { items: [item({ cfop: '5117' })], instalments: [dup('100.00')] },
    [],
  ],
  ['a consignment', { items: [item({ cfop: '5917' })], payments: [paid('15', '100.00')] }, []],
  ['the billing of a consignment', { items: [item({ cfop: '5114' })] }, ['100.00']],
])('the bills of %s', (_name, terms, amounts) => {
  expect(proposedBills(note(terms), []).map(({ amount }) => amount)).toEqual(amounts);
});

test('what a note asks beyond its sales is spread over the charges on its free lines', () => {
  const free = (line, st) => item({ line, cfop: '5910', gross: '30.00', st });
  const mixed = note({
    items: [item(), free(2, '6.00'), free(3, '2.00')],
    total: '168.00',
    instalments: [dup('104.00')],
  });
  const costs = mixed.items.map((line) => toEntry(mixed, line, { cfop: toEntryCfop(line.cfop), packFactor: '1' }).cost);
  expect(plain([costs, amountOwed(mixed, [])])).toEqual([['100', '3', '1'], '104']);
});

test("the debts of a note's lines add up to what is owed, which never passes its total", () => {
  const cfop = fc.constantFrom('5102', '5910', '5117', '5922', '5917', '5114', '5152', '5908');
  holds(fc.array(fc.record({ cfop, gross: money(), st: money(0, 999) }), { minLength: 1 }), money(), (lines, asked) => {
    const items = lines.map((line, index) => item({ ...line, line: index + 1 }));
    const invoice = note({ items, total: sum(items.map(lineTotal)).toFixed(2), instalments: [dup(asked)] });
    const debts = items.map((line) => toEntry(invoice, line, { cfop: toEntryCfop(line.cfop), packFactor: '1' }).debt);
    expect(plain(sum(debts))).toBe(plain(amountOwed(invoice, [])));
    expect(sum(debts).lte(invoice.total)).toBe(true);
  });
});

test.each([
  ['100.00', '300.00', '10.00', '96.67'],
  ['100.00', '300.00', '0.00', '100.00'],
  ['100.00', '300.00', '-5.00', '100.00'],
  ['100.00', '300.00', '400.00', '0.00'],
  ['0.00', '0.00', '10.00', '0.00'],
])('refusing %s of %s, billed with a discount of %s, takes %s off the bills', (refused, owed, discount, net) => {
  expect(netOfDiscount(refused, owed, discount).toFixed(2)).toBe(net);
});
