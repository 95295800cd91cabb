import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { daysBetween, readBoletoLine } from '../index.ts';
import { day, expectRefusal, holds, plain, withOneWrongDigit } from '../testing/figures.ts';

const FIELDS = '34191.23454 67890.123457 67890.123457';
const BANK = `${FIELDS} 9 14090000123456`;
const read = (line, today = '2026-03-09') => plain(readBoletoLine(line, today));

test("a bank's slip gives its bank, amount and due date", () => {
  expect(read(BANK)).toEqual({
    kind: 'bank',
    bankCode: '341',
    amount: '1234.56',
    dueDate: '2026-04-07',
    barcode: '34199140900001234561234567890123456789012345',
  });
  expect(read(`${FIELDS} 1 14090000000003`).amount).toBe('0.03');
});

test('the due-date factor started again in February 2025', () => {
  expect(read(`${FIELDS} 4 99990000000100`).dueDate).toBe('2025-02-21');
  expect(read(`${FIELDS} 1 10000000000100`).dueDate).toBe('2025-02-22');
  expect(read(`${FIELDS} 1 10000000000100`, '2001-01-01').dueDate).toBe('2000-07-03');
});

test('a slip may leave amount and date open', () => {
  expect(read(`${FIELDS} 1 00000000000000`)).toMatchObject({ amount: null, dueDate: null });
});

const UTILITIES = [
  ['83640000001-1 89900048123-9 45678901234-5 56789012345-6', '189.9'],
  ['83720000001-1 89900048123-9 45678901234-5 56789012345-6', null],
  ['83840000001-4 89900048123-8 45678901234-1 56789012345-7', '189.9'],
  ['83920000001-9 89900048123-8 45678901234-1 56789012345-7', null],
];

test.each(UTILITIES)('the utility bill %s is for %s', (line, amount) => {
  expect(read(line)).toEqual({
    kind: 'utility',
    bankCode: null,
    amount,
    dueDate: null,
    barcode: line.replace(/-\d ?/g, ''),
  });
});

test('two blocks of a utility bill in the wrong order are caught', () => {
  expectRefusal(
    () => read('83640000001-1 45678901234-5 89900048123-9 56789012345-6'),
    'boleto-check-digit',
    'dígito errado',
  );
});

test.each([BANK, UTILITIES[0][0]])('any one wrong digit of %s is caught', (line) => {
  for (const wrong of withOneWrongDigit(line.replace(/\D/g, ''))) expect(() => read(wrong)).toThrow(/linha digitável/);
});

test.each([BANK.slice(1), `${BANK}0`, `8${UTILITIES[0][0]}`, ''])('"%s" has the wrong length', (line) => {
  expectRefusal(() => read(line), 'boleto-length', '47 dígitos');
});

describe('properties', () => {
  test('the due date is the one within half a cycle of today', () => {
    holds(day, fc.constantFrom(BANK, `${FIELDS} 4 99990000000100`), (today, line) => {
      expect(Math.abs(daysBetween(today, read(line, today).dueDate))).toBeLessThanOrEqual(4500);
    });
  });
});
