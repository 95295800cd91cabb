import { expect, test } from 'vitest';
import { nextEventSequence, RECIPIENT_EVENT_TYPES } from './recipient-events.ts';

const authorisedAt = new Date('2026-03-02T08:00:00-03:00');

/** For awareness, confirming, disowning and not carried out. */
const choicesAt = (time, standing = null, sequences = {}) =>
  RECIPIENT_EVENT_TYPES.map((event) =>
    nextEventSequence({ authorisedAt, standing, sequences }, event, new Date(`2026-${time}-03:00`)),
  );

test('an invoice of 2 March takes awareness until 12 March, and the others until 31 May', () => {
  expect(choicesAt('03-12T08:00:00')).toEqual([1, 1, 1, 1]);
  expect(choicesAt('03-12T08:00:01')).toEqual(['late', 1, 1, 1]);
  expect(choicesAt('05-31T08:00:00')).toEqual(['late', 1, 1, 1]);
  expect(choicesAt('05-31T08:00:01')).toEqual(['late', 'late', 'late', 'late']);
});

test.each([
  ['210210', { 210210: 1 }, ['standing', 1, 1, 1]],
  [null, { 210210: 1 }, ['exhausted', 1, 1, 1]],
  ['210200', { 210200: 1 }, ['concluded', 'standing', 1, 1]],
  ['210220', { 210210: 1, 210200: 1, 210220: 1 }, ['concluded', 2, 'standing', 1]],
  ['210240', { 210200: 2, 210220: 1, 210240: 1 }, ['concluded', 'exhausted', 2, 'standing']],
])('with %s standing after %j, the choices are %j', (standing, sequences, choices) => {
  expect(choicesAt('03-03T08:00:00', standing, sequences)).toEqual(choices);
});
