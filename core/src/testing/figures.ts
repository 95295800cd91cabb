import fc from 'fast-check';
import { expect } from 'vitest';
import { addDays, decimal, RuleError } from '../index.ts';

/** A result with every Decimal in it as text, so that it compares with literal figures. */
export const plain = (result) => JSON.parse(JSON.stringify(result));

/** Checks that a rule refuses its input with this code, and with a message that holds this text. */
export function expectRefusal(rule, code, message) {
  expect(rule).toThrow(RuleError);
  expect(rule).toThrow(expect.objectContaining({ name: 'RuleError', code, message: expect.stringContaining(message) }));
}

/** Amounts in whole cents, as text. The limits are in cents. */
export const money = (min = 0, max = 10_000_000) =>
  fc.integer({ min, max }).map((cents) => decimal(String(cents)).dividedBy(100).toFixed(2));

export const price = money(1, 100_000);
export const percent = money(0, 10_000);
export const units = (min = 1, max = 500) => fc.integer({ min, max }).map(String);
export const day = fc.integer({ min: 0, max: 15_000 }).map((days) => addDays('2000-01-01', days));
export const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));

/** Every text that differs from this one in one digit. */
export function* withOneWrongDigit(text) {
  for (const [place, right] of [...text].entries()) {
    for (const wrong of '0123456789'.replace(right, '')) yield text.slice(0, place) + wrong + text.slice(place + 1);
  }
}

export const holds = (...arbitrariesAndCheck) => fc.assert(fc.property(...arbitrariesAndCheck));
