import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScan, splitMultiplier } from './scan.ts';

const GTIN = '07891234567895';
const GS = '\u001d';
const PACK = { barcode: GTIN, batch: 'AB12', expiresOn: '2027-08-15', serial: '5500001234' };

test.each([
  `01${GTIN}7131234567890123${GS}215500001234${GS}1727081510AB12`,
  `01${GTIN}71312345678901232155000012341727081510AB12`,
  `]d201${GTIN}1727081510ab12${GS}215500001234`,
  `${GS}01${GTIN}1727081510AB12215500001234`,
  `(01)${GTIN} (21)5500001234 (11)250815 (17)270815 (10)AB12`,
  `(17)270815(10)AB12(01)${GTIN}(21)5500001234`,
])('a DataMatrix is read from %j', (typed) => expect(parseScan(typed)).toEqual(PACK));

test('a plain barcode tells only itself, even one that starts with 01', () => {
  for (const barcode of ['7891234567895', '01234567890128', '555'])
    expect(parseScan(`]E0${barcode}`)).toEqual({ barcode, batch: null, expiresOn: null, serial: null });
});

test('day 00 is the last of its month', () => expect(parseScan(`01${GTIN}17280200`).expiresOn).toBe('2028-02-29'));

test('a 21 inside a batch starts no serial when it is short, or when the document has that batch', () => {
  expect(parseScan(`01${GTIN}10ABC2105`)).toMatchObject({ batch: 'ABC2105', serial: null });
  expect(parseScan(`01${GTIN}10ABC21050607`, ['ABC21050607'])).toMatchObject({ batch: 'ABC21050607', serial: null });
});

test.each([`01${GTIN}17271399`, `01${GTIN}99X`, '(10)AB12', `01${GTIN}10${'A'.repeat(21)}`])(
  '%s cannot be read',
  (typed) => expect(parseScan(typed)).toBeNull(),
);

test('with separators, any batch and serial are read back in any order', () => {
  const text = fc.stringMatching(/^[0127A-C]{1,20}$/);
  fc.assert(
    fc.property(text, text, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (batch, serial, order) => {
      const fields = [`10${batch}`, `21${serial}`, '17270815'];
      const typed = `01${GTIN}${order.map((index) => fields[index]).join(GS)}`;
      expect(parseScan(typed)).toEqual({ ...PACK, batch, serial });
    }),
  );
});

test('a quantity may come before a code, and an x inside a batch is none', () => {
  expect(splitMultiplier('1,5 * 789')).toEqual({ times: '1,5', code: '789' });
  expect(splitMultiplier(`01${GTIN}1012x4`)).toEqual({ times: undefined, code: `01${GTIN}1012x4` });
});
