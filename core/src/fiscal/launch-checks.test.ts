import { describe, expect, test } from 'vitest';
import { DEFAULT_TOTAL_OPTIONS, launchError, launchWarnings, voidCancellationReason, voidReason } from '../index.ts';
import { note } from '../testing/samples.ts';

const batch = { number: 'A1', quantity: '10', madeOn: '2026-01-05', expiresOn: '2028-01-05' };
const line = {
  line: 1,
  name: 'DIPIRONA',
  product: { active: true, controlled: true },
  cfop: '1102',
  quantity: '10',
  salePrice: '8',
  batches: [batch],
};
const finding = (code, text, more) => ({ code, message: expect.stringContaining(text), ...more });

describe('a note with no fiscal value', () => {
  test.each([
    [{ status: 'cancelled' }, 'cancelled', 'cancelada'],
    [{ status: 'denied' }, 'denied', 'denegado'],
    [{ status: 'rejected', cStat: '539' }, 'rejected', '(código 539)'],
    [{ testEnvironment: true }, 'test-environment', 'homologação'],
  ])('%j is void', (changes, code, text) => {
    expect(voidReason(note(changes))).toEqual(finding(code, text));
  });

  test('an authorised one is not, nor a test one where those are accepted', () => {
    expect([voidReason(note()), voidReason(note({ testEnvironment: true }), { acceptTestEnvironment: true })]).toEqual([
      null,
      null,
    ]);
  });
});

test('a cancellation counts when the tax office accepted it, outside its test environment', () => {
  const [refused, real, trial] = [
    { accepted: false, testEnvironment: false },
    { accepted: true, testEnvironment: false },
    { accepted: true, testEnvironment: true },
  ];
  expect(voidCancellationReason(refused)).toEqual(finding('not-accepted', 'aceitação da SEFAZ'));
  expect(voidCancellationReason(trial)).toEqual(finding('test-environment', 'homologação'));
  expect(voidCancellationReason(real)).toBeNull();
  expect(voidCancellationReason(trial, { acceptTestEnvironment: true })).toBeNull();
});

describe('what stops a launch', () => {
  const uncontrolled = { active: true, controlled: false };
  const withBatch = (changes) => ({ product: uncontrolled, batches: [batch, { ...batch, ...changes }] });

  test.each([
    [{ product: null }, 'unregistered-product', 'Existem produtos não cadastrados!'],
    [{ product: { active: false } }, 'inactive-product', 'Existem produtos Inativos!'],
    [{ salePrice: '0' }, 'zero-price', 'igual a zero!'],
    [
      {
        batches: [
          { ...batch, quantity: '7.5' },
          { ...batch, quantity: '' },
        ],
      },
      'batch-quantity',
      'DIPIRONA (7,5) é diferente da quantidade do item na nota (10)',
    ],
    ...[{ number: ' ' }, { quantity: '0' }, { quantity: 'x' }, { madeOn: null }, { expiresOn: '2028-02-30' }].map(
      (changes) => [withBatch(changes), 'incomplete-batch', 'do produto DIPIRONA estão incorretas'],
    ),
    [
      withBatch({ expiresOn: '2026-01-04' }),
      'expiry-before-manufacture',
      'DIPIRONA está menor que a data de fabricação',
    ],
    [{ cfop: '5949' }, 'unknown-cfop', 'não há conversão para o 5949'],
  ])('%j', (changes, code, text) => {
    expect(launchError([line, { ...line, line: 2, ...changes }])).toEqual(finding(code, text, { line: 2 }));
  });

  test('the earlier check comes first, whichever line fails it', () => {
    expect(
      launchError([
        { ...line, salePrice: '0' },
        { ...line, product: null },
      ]).code,
    ).toBe('unregistered-product');
  });

  test('a product that is not controlled needs no batch', () => {
    expect(
      launchError([
        line,
        { ...line, product: uncontrolled, batches: [] },
        { ...line, ...withBatch({ expiresOn: batch.madeOn }) },
      ]),
    ).toBeNull();
  });
});

describe('what a person may accept', () => {
  const plan = { lines: [line], bills: [{ amount: '100' }], options: DEFAULT_TOTAL_OPTIONS, receivedOn: '2028-01-05' };

  test('a sound note has no warning', () => {
    const lines = [{ ...line, batches: [batch, { ...batch, expiresOn: null }] }];
    expect(launchWarnings(note({ totalWithNewTaxes: '100.50' }), { ...plan, lines })).toEqual([]);
  });

  test.each([
    [{ status: 'unconfirmed' }, {}, finding('no-protocol', 'protocolo')],
    [{ key: '3'.repeat(44) }, {}, finding('key-check-digit', 'dígito verificador')],
    [
      { total: '101.00' },
      { bills: [{ amount: '101' }] },
      finding('totals-differ', 'somam R$\u00a0100,00, mas o total da nota é R$\u00a0101,00'),
    ],
    [{ totalWithNewTaxes: '101.00' }, {}, finding('new-taxes', 'totaliza R$\u00a0101,00')],
    [
      {},
      { lines: [{ ...line, cfop: '1910' }] },
      finding('instalments-differ', 'R$\u00a0100,00, mas o valor a pagar é R$\u00a00,00'),
    ],
    [
      {},
      { receivedOn: '2028-01-06' },
      finding('expired-batch', 'O lote A1 de DIPIRONA venceu em 05/01/2028.', { line: 1 }),
    ],
  ])('%j with %j', (changes, planned, warning) => {
    expect(launchWarnings(note(changes), { ...plan, ...planned })).toEqual([warning]);
  });
});
