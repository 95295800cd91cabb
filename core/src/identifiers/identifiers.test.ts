import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  buildAccessKey,
  cleanMsRegistration,
  cleanStateRegistration,
  completeGtin,
  completeTaxId,
  findState,
  formatAccessKey,
  formatMsRegistration,
  formatTaxId,
  isValidAccessKey,
  isValidCnpj,
  isValidCpf,
  isValidGtin,
  parseAccessKey,
  STATES,
  toGtin14,
} from '../index.ts';
import { digits, holds, withOneWrongDigit } from '../testing/figures.ts';

const KEY = '35260312ABC34501DE35650010000048211123456787';

describe('CPF and CNPJ', () => {
  test('they are valid with or without a mask, and a CNPJ may hold letters', () => {
    expect(['123.456.789-09', '12345678909'].every(isValidCpf)).toBe(true);
    expect(['11.222.333/0001-81', '12.ABC.345/01DE-35', ' 12abc34501de35'].every(isValidCnpj)).toBe(true);
  });

  test.each(['123.456.789-00', '111.111.111-11', '1234567890', '11222333000181', completeTaxId('12345678A'), ''])(
    '"%s" is no CPF',
    (text) => {
      expect(isValidCpf(text)).toBe(false);
    },
  );

  test.each(['11.222.333/0001-80', '00000000000000', '12345678909', completeTaxId('1122233300011'), ''])(
    '"%s" is no CNPJ',
    (text) => {
      expect(isValidCnpj(text)).toBe(false);
    },
  );

  test('the length chooses the mask', () => {
    expect(['12345678909', '12abc34501de35', '123456789012', '123456789012345'].map(formatTaxId)).toEqual([
      '123.456.789-09',
      '12.ABC.345/01DE-35',
      '123456789012',
      '123456789012345',
    ]);
  });
});

describe('access keys', () => {
  const parts = {
    stateCode: '35',
    yearMonth: '2603',
    issuerTaxId: '12ABC34501DE35',
    model: '65',
    series: '001',
    number: '000004821',
    emissionType: '1',
    code: '12345678',
  };

  test('a key is taken apart and put together', () => {
    expect(parseAccessKey(KEY)).toEqual(parts);
    expect(buildAccessKey({ ...parts, series: '1', number: '4821' })).toBe(KEY);
    expect(parseAccessKey(buildAccessKey({ ...parts, issuerTaxId: '12345678909', code: '7' }))).toMatchObject({
      issuerTaxId: '00012345678909',
      code: '00000007',
    });
  });

  test.each([KEY.slice(1), `${KEY}7`, `0${KEY}`, KEY.replace('35', 'SP')])('%s is no key', (text) => {
    expect([isValidAccessKey(text), parseAccessKey(text)]).toEqual([false, null]);
  });

  test('it is printed in groups of four', () => {
    expect(formatAccessKey(KEY)).toBe('3526 0312 ABC3 4501 DE35 6500 1000 0048 2111 2345 6787');
  });
});

describe('barcodes', () => {
  test('two spellings of one barcode are equal as GTIN-14', () => {
    expect([' 7890000000017 ', '07890000000017', '96385074'].map(toGtin14)).toEqual([
      '07890000000017',
      '07890000000017',
      '00000096385074',
    ]);
  });

  test.each(['SEM GTIN', '0000000000000', '123456789', '123456789012345', ''])('"%s" is none', (text) => {
    expect([toGtin14(text), isValidGtin(text)]).toEqual([null, false]);
  });

  test('the last digit checks the others', () => {
    expect(['4006381333931', '96385074', '4006381333932'].map(isValidGtin)).toEqual([true, true, false]);
  });
});

describe('registrations and states', () => {
  test('an MS registration has 13 digits or is exempt', () => {
    expect(['1.0000.0001.001-1', ' isento', '123', '10000000100111'].map(cleanMsRegistration)).toEqual([
      '1000000010011',
      'ISENTO',
      null,
      null,
    ]);
    expect(['1000000010011', 'ISENTO', '10000000100111'].map(formatMsRegistration)).toEqual([
      '1.0000.0001.001-1',
      'ISENTO',
      '10000000100111',
    ]);
  });

  test('a state registration keeps its digits', () => {
    expect(['IE 111.222.333-4', 'Isenta', ' - '].map(cleanStateRegistration)).toEqual(['1112223334', 'ISENTO', '']);
  });

  test('there are 27 states, and CA is read as Ceará', () => {
    expect(new Set(STATES.map(({ code }) => code)).size).toBe(27);
    expect(findState(' ca')).toEqual({ uf: 'CE', name: 'Ceará', code: '23', timeZone: 'America/Fortaleza' });
    expect([findState('SP').code, findState('XX')]).toEqual(['35', null]);
  });
});

describe('properties', () => {
  test('any one wrong digit of a barcode is caught', () => {
    holds(digits(10), (body) => {
      const barcode = completeGtin(`78${body}`);
      expect(isValidGtin(barcode)).toBe(true);
      expect([...withOneWrongDigit(barcode)].filter(isValidGtin)).toEqual([]);
    });
  });

  test('any one wrong digit of a key is caught, unless its check digit is the 0 that two remainders share', () => {
    holds(digits(9), digits(8), (number, code) => {
      const key = buildAccessKey({ ...parseAccessKey(KEY), issuerTaxId: '11222333000181', number, code });
      fc.pre(!key.endsWith('0'));
      expect(isValidAccessKey(key)).toBe(true);
      expect([...withOneWrongDigit(key)].filter(isValidAccessKey)).toEqual([]);
    });
  });

  test('a CNPJ has one right pair of check digits, masked or not', () => {
    holds(fc.stringMatching(/^[1-9A-Z][0-9A-Z]{7}$/), digits(2), (root, ending) => {
      const cnpj = completeTaxId(`${root}0001`);
      expect(isValidCnpj(formatTaxId(cnpj))).toBe(true);
      expect(isValidCnpj(`${root}0001${ending}`)).toBe(cnpj.endsWith(ending));
    });
  });
});
