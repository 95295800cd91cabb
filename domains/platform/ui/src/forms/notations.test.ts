import { expect, test } from 'vitest';
import { dayNotation, figureNotation, phoneNotation, readText, writtenDayNotation } from './notations.ts';

const outcome = (notation, text) => {
  const { value, error } = readText(notation, text);
  return error ?? value;
};

test.each([
  [{ kind: 'money' }, '1.250,5', '1250.50'],
  [{ kind: 'money' }, '  ', ''],
  [{ kind: 'money' }, '12,500', 'Use até 2 casas decimais'],
  [{ kind: 'money' }, '10%', 'Escreva como 1.250,50'],
  [{ kind: 'money' }, '-5', 'Não pode ser negativo'],
  [{ kind: 'money' }, '-0', '0.00'],
  [{ kind: 'money' }, '7891234567895', 'Número grande demais'],
  [{ kind: 'money', signed: true }, '-5', '-5.00'],
  [{ kind: 'percent' }, '12,5%', '12.5'],
  [{ kind: 'percent' }, 'R$ 10', 'Escreva como 12,5%'],
  [{ kind: 'quantity' }, '12.000', '12000'],
  [{ kind: 'whole' }, '1,5', 'Use um número inteiro'],
  [{ kind: 'whole', max: 31 }, '45', 'No máximo 31'],
])('under %j, "%s" gives "%s"', (rule, text, expected) => {
  expect(outcome(figureNotation(rule), text)).toBe(expected);
});

test.each([
  ['money', '1250.5', 'R$ 1.250,50', '1250,50'],
  ['quantity', '1250.0000', '1.250', '1250'],
  ['percent', '12.5', '12,50%', '12,50'],
])('the %s %s is shown as %s, and edited as %s', (kind, value, shown, edited) => {
  const notation = figureNotation({ kind });
  expect([notation.show(value), notation.showForEditing(value)]).toEqual([shown, edited]);
});

test('a day that does not exist, or is out of bounds, is an error', () => {
  const notation = dayNotation({ lastYear: 2046, minDate: '2026-03-01', maxDate: '2026-03-10' });
  expect(['100326', '31/02/2026', '28/02/26', '11/03/26'].map((text) => outcome(notation, text))).toEqual([
    '2026-03-10',
    'Data Inválida!',
    'Use uma data a partir de 01/03/2026',
    'Use uma data até 10/03/2026',
  ]);
});

test('a day is taken while it is typed only once its year has four digits', () => {
  const { isComplete } = dayNotation({ lastYear: 2046 });
  expect(['15/03/20', '150320', '15/03/202', '15/03/2027', '15032027'].map(isComplete)).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

test("a batch's day and a phone are kept in one form", () => {
  expect(outcome(writtenDayNotation, '1.3.2028')).toBe('01/03/2028');
  expect(phoneNotation.show(outcome(phoneNotation, '(011) 3333-4444'))).toBe('(11) 3333 4444');
});
