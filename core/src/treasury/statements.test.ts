import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchStatement } from './match-statement.ts';
import { isBalanceRow, memoWords, ruleFor, unseenRows } from './statement-rows.ts';

const day = (number) => `2026-03-${String(number).padStart(2, '0')}`;
const row = (number, amount, id = null, memo = 'PIX') => ({ date: day(number), amount, id, memo });

test('a row that states a balance is told from a movement that names one', () => {
  expect(
    [
      'SALDO DIA',
      'Saldo Anterior',
      'S A L D O',
      'SALDO TOTAL DISPONÍVEL DIA',
      'SDO CTA/APL',
      'Saldo do dia',
      'SALDO',
    ].filter(isBalanceRow),
  ).toHaveLength(7);
  expect(
    ['JUROS SOBRE SALDO DEVEDOR', 'SALDO DE SALARIO JOANA', 'SALDOS E CIA', 'SALDO DEVEDOR JUROS', ''].filter(
      isBalanceRow,
    ),
  ).toEqual([]);
});

test('a rule goes by whole words, across dates, and the longest wins', () => {
  const rules = [{ text: 'TAR' }, { text: 'tarifa' }, { text: 'Tarifa Pix' }, { text: 'CONTRATO 77' }];
  const textFor = (memo) => ruleFor(memo, rules)?.text;
  expect(['TARIFA 03/26 PIX', 'TARIFA TED', 'ALTAR', 'CONTRATO 77', 'CONTRATO 778'].map(textFor)).toEqual([
    'Tarifa Pix',
    'tarifa',
    undefined,
    'CONTRATO 77',
    undefined,
  ]);
  expect(memoWords('Déb. aut. 02/03 água')).toBe('DEB AUT AGUA');
});

test("another id on a file's edge is another row, unless the bank has numbered all its rows anew", () => {
  const stored = [row(2, '1.00', 'a'), row(3, '2.00', 'b')];
  expect(unseenRows([row(3, '2.00', 'c')], stored)).toHaveLength(1);
  expect(unseenRows([row(2, '1.00', 'x'), row(3, '2.00', 'y'), row(4, '2.00', 'z')], stored)).toEqual([
    row(4, '2.00', 'z'),
  ]);
});

test('any overlapping periods of one statement, as OFX or as sheets, add each of its rows once', () => {
  const rows = fc.array(
    fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom('1.00', '-1.00'), fc.constantFrom('a', 'b')),
  );
  const periods = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(4), fc.boolean()), { maxLength: 5 });
  fc.assert(
    fc.property(rows, periods, (given, files) => {
      const [all, stored] = [given.map((each) => row(...each)), []];
      for (const [first, length, isSheet] of [...files, [1, 6, false]]) {
        const file = all.filter(({ date }) => date >= day(first) && date <= day(first + length));
        stored.push(...unseenRows(isSheet ? file.map((each) => ({ ...each, id: null })) : file, stored));
      }
      const facts = (list) => list.map(({ date, amount }) => date + amount).sort();
      expect(facts(stored)).toEqual(facts(all));
    }),
  );
});

const candidate = (name, number, more) => ({
  name,
  date: day(number),
  amount: '5.00',
  rank: 1,
  mustBeAlone: false,
  uses: [name],
  ...more,
});
const ALONE = { mustBeAlone: true };

test.each([
  ['five days either way', [10], [candidate('a', 5, ALONE), candidate('b', 16, ALONE)], ['a']],
  ['two bills for one row', [10], [candidate('a', 10, ALONE), candidate('b', 14, ALONE)], [undefined]],
  ['two rows for one bill', [10, 11], [candidate('a', 10, ALONE)], [undefined, undefined]],
  ['the nearest pair first', [9, 10], [candidate('a', 10), candidate('b', 7)], ['b', 'a']],
  ['a lower rank, however far', [10], [candidate('a', 10), candidate('b', 6, { rank: 0 })], ['b']],
  ['no Pix before its sale', [9, 12], [candidate('a', 10, { neverEarly: true })], [undefined, 'a']],
  [
    'a part excludes its whole',
    [10, 10],
    [candidate('a', 10), candidate('sum', 10, { uses: ['a', 'b'] })],
    ['a', undefined],
  ],
])('matching: %s', (_name, days, candidates, expected) => {
  const rows = days.map((number) => row(number, '5.00'));
  const matches = matchStatement(rows, candidates);
  expect(rows.map((each) => matches.get(each)?.name)).toEqual(expected);
});
