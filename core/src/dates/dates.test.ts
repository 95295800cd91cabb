import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addDays,
  addMonths,
  daysBetween,
  endOfMonth,
  formatDate,
  formatInstant,
  isTimeZone,
  isValidDate,
  parseDate,
  parseTypedDate,
  parseTypedTime,
  startOfMonth,
  STATES,
  toInstant,
  toLocalTime,
  weekdayOf,
} from '../index.ts';
import { day, expectRefusal, holds } from '../testing/figures.ts';

describe('calendar days', () => {
  test('both ways of writing a day are read', () => {
    expect([' 29/02/2028 ', '2028-02-29'].map(parseDate)).toEqual(['2028-02-29', '2028-02-29']);
    expect(formatDate('2026-03-09')).toBe('09/03/2026');
  });

  test.each(['29/02/2027', '2026-13-01', '2026-1-1', '0026-01-01', '01/01/26', '101/01/2026', '01/01/20261', ''])(
    '"%s" is no day',
    (text) => {
      expect(parseDate(text)).toBeNull();
    },
  );

  test.each(['15/03/58', '150358', '15.03.1958', '15031958', '15-3-58', ' 15 03 1958 ', '1958-03-15'])(
    'typed, "%s" is 15 March 1958',
    (text) => {
      expect(parseTypedDate(text, 2046)).toBe('1958-03-15');
    },
  );

  test('a year of two digits is the last such year up to the given one', () => {
    expect(['1/2/46', '1/2/47', '1/2/00'].map((text) => parseTypedDate(text, 2046))).toEqual([
      '2046-02-01',
      '1947-02-01',
      '2000-02-01',
    ]);
    expect(parseTypedDate('1/2/35', 2026)).toBe('1935-02-01');
  });

  test.each(['31/02/2027', '15/03', '15/03/202', '1503202', '15/13/26', '15/03/2207', '06/2028', 'amanhã', ''])(
    'typed, "%s" is no day',
    (text) => {
      expect(parseTypedDate(text, 2046)).toBeNull();
    },
  );

  test('a typed time is read with or without its mark', () => {
    expect(['8:30', '8h30', '830', '0830', '8h', '18', '130'].map(parseTypedTime)).toEqual([
      '08:30',
      '08:30',
      '08:30',
      '08:30',
      '08:00',
      '18:00',
      '01:30',
    ]);
    expect(['24:00', '8:5', '8:60', '83', ''].map(parseTypedTime)).toEqual([null, null, null, null, null]);
  });

  test('a month after the 31st is the last day of a shorter month', () => {
    expect([1, 2, 13, -2].map((months) => addMonths('2027-01-31', months))).toEqual([
      '2027-02-28',
      '2027-03-31',
      '2028-02-29',
      '2026-11-30',
    ]);
  });

  test('days are counted across months and years', () => {
    expect([addDays('2026-12-25', 30), addDays('2026-03-01', -1)]).toEqual(['2027-01-24', '2026-02-28']);
    expect(daysBetween('2026-12-25', '2027-01-24')).toBe(30);
    expect(weekdayOf('2026-12-27')).toBe(0);
    expect([startOfMonth('2028-02-15'), endOfMonth('2028-02-15')]).toEqual(['2028-02-01', '2028-02-29']);
  });

  test('a wrong day or step is refused', () => {
    expectRefusal(() => addDays('2026-02-30', 1), 'invalid-date', 'Data inválida: 2026-02-30.');
    expectRefusal(
      () => addDays('2026-02-03', 0.5),
      'out-of-range',
      'O número de dias deve ser um número inteiro entre -36500 e 36500.',
    );
    expectRefusal(() => addMonths('2026-02-03', 1201), 'out-of-range', 'O número de meses');
  });
});

describe("a store's clock", () => {
  test('at 02:30 UTC it is still yesterday in Brazil', () => {
    const instant = new Date('2026-03-10T02:30:05Z');
    expect(toLocalTime(instant, 'America/Sao_Paulo')).toEqual({ date: '2026-03-09', time: '23:30:05' });
    expect(toLocalTime(instant, 'America/Rio_Branco')).toEqual({ date: '2026-03-09', time: '21:30:05' });
    expect(formatInstant(instant, 'America/Manaus')).toBe('09/03/2026 22:30');
  });

  test.each([
    ['2026-03-09', '2026-03-09T03:00:00.000Z'],
    ['2026-03-09T14:20', '2026-03-09T17:20:00.000Z'],
    ['2026-03-09T23:20:01.250', '2026-03-10T02:20:01.250Z'],
    ['2026-03-09T14:20:00-04:00', '2026-03-09T18:20:00.000Z'],
    ['2026-03-09T14:20:00+12:00', '2026-03-09T02:20:00.000Z'],
    ['2026-03-09T14:20:00Z', '2026-03-09T14:20:00.000Z'],
    // Daylight saving skipped this midnight.
    ['2018-11-04T00:30', '2018-11-04T03:30:00.000Z'],
    ['2018-11-04T01:30', '2018-11-04T03:30:00.000Z'],
    ['2019-02-17T00:30', '2019-02-17T03:30:00.000Z'],
  ])('%s in São Paulo is %s', (stamp, instant) => {
    expect(toInstant(stamp, 'America/Sao_Paulo').toISOString()).toBe(instant);
  });

  test.each(['2026-03-09T24:00', '2026-02-30T10:00', '2026-03-09T10:00x', 'x2026-03-09'])('%s is refused', (stamp) => {
    expectRefusal(() => toInstant(stamp, 'UTC'), 'invalid-date', 'Data inválida');
  });

  test('an unknown zone or instant is refused', () => {
    expect(['America/Manaus', 'America/Atlantis'].map(isTimeZone)).toEqual([true, false]);
    expectRefusal(() => toLocalTime(new Date(0), 'America/Atlantis'), 'invalid-time-zone', 'America/Atlantis');
    expectRefusal(() => toLocalTime(new Date(NaN), 'UTC'), 'invalid-date', 'Data inválida.');
  });
});

describe('properties', () => {
  test('the days between a date and that date moved are the days moved', () => {
    holds(day, fc.integer({ min: -3650, max: 3650 }), (date, days) => {
      expect(isValidDate(addDays(date, days))).toBe(true);
      expect(daysBetween(date, addDays(date, days))).toBe(days);
    });
  });

  test("a day starts on that same day on any state's clock", () => {
    holds(day, fc.constantFrom(...STATES), (date, { timeZone }) => {
      expect(toLocalTime(toInstant(date, timeZone), timeZone).date).toBe(date);
    });
  });
});
