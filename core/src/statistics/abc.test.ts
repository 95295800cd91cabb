import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { abcCurve, sum } from '../index.ts';
import { expectRefusal, holds, money, plain } from '../testing/figures.ts';

const itemsOf = (values) => values.map((value, index) => ({ id: index + 1, value }));
const classesOf = (values, classes) =>
  abcCurve(itemsOf(values), classes)
    .items.map(({ className }) => className)
    .join('');

test('items are ranked by value, then id, and classed by the share before them', () => {
  const { items, classes } = plain(abcCurve(itemsOf(['10', '40', '30', '10', '10', '-5']).reverse()));
  expect(
    items.map(({ item, rank, className, share, cumulativeShare }) => [
      rank,
      item.id,
      className,
      share,
      cumulativeShare,
    ]),
  ).toEqual([
    [1, 2, 'A', '40', '40'],
    [2, 3, 'A', '30', '70'],
    [3, 1, 'B', '10', '80'],
    [4, 4, 'C', '10', '90'],
    [5, 5, 'C', '10', '100'],
    [6, 6, 'C', '0', '100'],
  ]);
  expect(classes).toEqual([
    { name: 'A', count: 2, total: '70', share: '70' },
    { name: 'B', count: 1, total: '10', share: '10' },
    { name: 'C', count: 3, total: '15', share: '20' },
  ]);
});

test('a lone best seller is A, and what sold nothing is C', () => {
  expect([classesOf(['99', '1']), classesOf(['0', '0'])]).toEqual(['AC', 'CC']);
});

test('classes may be renamed and resized, if their names differ and they total 100', () => {
  const [top, rest] = [
    { name: 'X', share: '90' },
    { name: 'Y', share: '10' },
  ];
  expect(classesOf(['50', '30', '10', '10'], [top, rest])).toBe('XXXY');
  expectRefusal(() => abcCurve([], [top, { ...rest, name: 'X' }]), 'repeated-class', 'mesmo nome');
  expectRefusal(() => abcCurve([], [top]), 'shares-not-100', 'somar 100%');
  expectRefusal(() => abcCurve([], [{ ...top, share: '-1' }]), 'negative-amount', 'A porcentagem');
});

describe('properties', () => {
  test('the classes partition the items and their value, in order', () => {
    holds(fc.array(money(-1000)), (values) => {
      const { classes } = abcCurve(itemsOf(values));
      expect(classes.reduce((items, { count }) => items + count, 0)).toBe(values.length);
      expect(sum(classes.map(({ total }) => total)).eq(sum(values))).toBe(true);
      expect(classesOf(values)).toMatch(values.some((value) => Number(value) > 0) ? /^A+B*C*$/ : /^C*$/);
    });
  });
});
