import { describe, expect, test } from 'vitest';
import { launchError, voidCancellationReason, voidReason } from '../index.ts';
import { BATCH as batch, finding, launchLine } from '../testing/launches.ts';
import { note } from '../testing/samples.ts';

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
    expect(launchError([launchLine(), launchLine(changes, { line: 2 })])).toEqual(finding(code, text, { line: 2 }));
  });

  test('the earlier check comes first, whichever line fails it', () => {
    expect(launchError([launchLine({ salePrice: '0' }), launchLine({ product: null })]).code).toBe(
      'unregistered-product',
    );
  });

  test('a batch that was read from free text may lack its day of manufacture', () => {
    const batches = [{ ...batch, madeOn: null }];
    expect(launchError([launchLine({ batches }, { batchesInText: batches })])).toBeNull();
  });

  test('a line that brings no goods needs no price, batch or active product, and an expense needs no product', () => {
    const billing = launchLine(
      { product: { active: false, controlled: true }, salePrice: '0', batches: [] },
      { cfop: '5922' },
    );
    expect(launchError([billing, launchLine({ product: null }, { cfop: '5933' })])).toBeNull();
    expect(launchError([launchLine({ product: null }, { cfop: '5922' })]).code).toBe('unregistered-product');
  });

  test('a product that is not controlled needs no batch', () => {
    expect(
      launchError([
        launchLine(),
        launchLine({ product: uncontrolled, batches: [] }),
        launchLine(withBatch({ expiresOn: batch.madeOn })),
      ]),
    ).toBeNull();
  });
});
