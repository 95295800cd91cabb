import { expect, test } from 'vitest';
import { item, note } from '../testing/samples.ts';
import { withNewTaxes } from './new-taxes.ts';

const taxed = (gross, taxes) => item({ gross, taxes: { ...item().taxes, ...taxes } });
const items = [taxed('120.00', { ibs: '0.12', cbs: '10.80' }), taxed('60.00', { ibs: '0.06', cbs: '5.40' })];
const withBonus = [items[0], { ...items[1], cfop: '5910' }];
const card = (amount) => [{ code: '03', amount }];

function read(changes) {
  const stated = { items, total: '180.00', totalWithNewTaxes: '196.38', issuedAt: '2027-01-04T10:00:00-03:00' };
  const { payable, taxesPresumed, items: lines } = withNewTaxes(note({ ...stated, ...changes }));
  return [payable, ...lines.map(({ taxesOnTop }) => taxesOnTop), taxesPresumed];
}

const ON_TOP = ['196.38', '10.92', '5.46'];
const INSIDE = ['180.00', '0.00', '0.00'];

test.each([
  ['a card pays them', { payments: card('196.38') }, ON_TOP],
  ['cash pays them, after its change', { payments: card('200.00'), change: '3.62' }, ON_TOP],
  ['the instalments hold them', { instalments: [{ amount: '196.37' }], payments: card('180.00') }, ON_TOP],
  ['the `fat` holds them', { billed: { gross: '196.38', net: '190.00' } }, ON_TOP],
  ['it does after its discount', { billed: { gross: '200.00', net: '196.38' } }, ON_TOP],
  ['a bonus is not paid for', { items: withBonus, payments: card('130.92') }, ON_TOP],
  ['nor are the taxes, beside a bonus', { items: withBonus, payments: card('120.00') }, INSIDE],
  ['only the lines state them', { totalWithNewTaxes: null, payments: card('196.38') }, ON_TOP],
  ['the payment leaves them out', { payments: card('180.00') }, INSIDE],
  ['the two totals are one', { totalWithNewTaxes: '180.00' }, INSIDE],
  ['nothing tells, in 2026', { issuedAt: '2026-12-31T23:00:00-03:00' }, INSIDE],
  ['nothing tells, with no second total', { totalWithNewTaxes: null }, INSIDE],
])('%s', (_name, changes, figures) => {
  expect(read(changes)).toEqual([...figures, false]);
});

test('when the payments match neither total, they are presumed on top from 2027', () => {
  expect(read({ payments: card('190.00'), issuedAt: '2027-01-01' })).toEqual([...ON_TOP, true]);
});

test("each line's share comes from its `vItem`, else from its taxes, else from its value", () => {
  const shares = (lines) => read({ items: lines, payments: card('196.38') }).slice(1, 3);
  const stated = [taxed('120.00', { itemValue: '120.00', cbs: '1.00' }), taxed('60.00', { itemValue: '76.38' })];
  expect(shares(stated)).toEqual(['0.00', '16.38']);
  expect(shares([taxed('120.00', { selective: '16.38' }), taxed('60.00')])).toEqual(['16.38', '0.00']);
  expect(shares([taxed('90.00'), taxed('90.00')])).toEqual(['8.19', '8.19']);
});
