import fc from 'fast-check';
import { expect, test } from 'vitest';
import { goodsClassName, learnedTaxClass } from '../index.ts';
import { holds } from '../testing/figures.ts';

const said = (code, day) => ({ code, issuedAt: new Date(day * 86_400_000) });

test("a medicine's code classifies goods, and a bonus's, a transfer's or a sale's into Manaus do not", () => {
  expect(goodsClassName('200032')).toBe('Medicamentos, redução de 60%');
  expect(['410001', '410002', '200022', '', null].filter(goodsClassName)).toEqual([]);
});

test.each([
  ['no supplier', [], null],
  ['two against a newer one', [said('000001', 9), said('200032', 1), said('200032', 2)], '200032'],
  ['a tie, by the newer', [said('000001', 1), said('200032', 2)], '200032'],
  ['two of 180 days before', [said('200032', 0), said('200032', 0), said('200009', 180)], '200032'],
  ['two of 181 days before', [said('200032', 0), said('200032', 0), said('200009', 181)], '200009'],
])('the code learnt from %s', (_case, words, code) => {
  expect(learnedTaxClass(words)).toBe(code);
});

test('the code learnt is one that a supplier gave, in whatever order they spoke', () => {
  const word = fc.tuple(fc.constantFrom('000001', '200009', '200032'), fc.constantFrom(0, 1, 100, 181, 300));
  holds(fc.array(word, { minLength: 1 }), (given) => {
    const words = given.map((each) => said(...each));
    expect(words.map(({ code }) => code)).toContain(learnedTaxClass(words));
    expect(learnedTaxClass(words.toReversed())).toBe(learnedTaxClass(words));
  });
});
