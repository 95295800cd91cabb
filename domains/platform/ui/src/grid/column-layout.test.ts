import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutNarrow, layOutWide } from './column-layout.ts';

const measured = (id, nature, whole, more) => ({
  id,
  nature,
  whole,
  head: 50,
  width: 100,
  flex: 0,
  pinned: null,
  ...more,
});
const check = measured('check', 'control', 20, { width: 40 });
const code = measured('code', 'figure', 60, { isId: true, width: 60 });
const name = measured('name', 'text', 300, { role: 'name', flex: 1 });
const supplier = measured('supplier', 'text', 200, { flex: 1 });
const cost = measured('cost', 'figure', 80);
const price = measured('price', 'figure', 120, { role: 'main' });
const PRODUCTS = [check, code, name, supplier, cost, price];

const shown = (placed) => placed.map(({ id, width, pinned }) => `${id} ${width}${pinned ? ' pinned' : ''}`).join(', ');

test('a short figure gives up its declared width to a text that would be cut', () => {
  expect(shown(layOutWide(PRODUCTS, 800))).toBe('check 40, code 60, name 300, supplier 200, cost 80, price 120');
});

test('of 300 spare pixels, the name takes 200', () => {
  expect(shown(layOutWide(PRODUCTS, 1120))).toBe('check 40, code 60, name 500, supplier 300, cost 100, price 120');
});

test('a table that must scroll pins its name, and leaves behind a code that would take half of it', () => {
  expect(shown(layOutWide(PRODUCTS, 540))).toBe(
    'check 40 pinned, code 60, name 240 pinned, supplier 100, cost 80, price 120',
  );
});

test('a phone shows the name and the main figure, and no part of the next column', () => {
  expect(shown(layOutNarrow(PRODUCTS, 360))).toBe(
    'check 40 pinned, name 180 pinned, price 140, supplier 140, cost 80, code 60',
  );
});

test('a figure is never narrower than its widest value, even when dragged', () => {
  const pixels = fc.integer({ min: 30, max: 400 });
  fc.assert(
    fc.property(pixels, pixels, fc.integer({ min: 280, max: 2000 }), (whole, dragged, room) => {
      for (const layOut of [layOutWide, layOutNarrow]) {
        const placed = layOut([name, supplier, { ...price, whole, dragged }], room);
        expect(placed.find(({ id }) => id === 'price').width).toBeGreaterThanOrEqual(whole);
      }
    }),
    { seed: 1 },
  );
});
