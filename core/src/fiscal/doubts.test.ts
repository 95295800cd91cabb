import { describe, expect, test } from 'vitest';
import { DEFAULT_TOTAL_OPTIONS, launchWarnings } from '../index.ts';
import { BATCH, finding, launchLine } from '../testing/launches.ts';
import { item, note } from '../testing/samples.ts';

const bill = (amount, dueDate = '2026-03-09') => ({ amount, dueDate });
const PLAN = { lines: [launchLine()], bills: [bill('100')], options: DEFAULT_TOTAL_OPTIONS, receivedOn: '2028-01-05' };
const warnings = (changes, planned) => launchWarnings(note(changes), { ...PLAN, ...planned });
const product = (changes) => ({ ...launchLine().product, ...changes });

describe('about the note', () => {
  test('a sound one has no warning', () => {
    expect(warnings({}, { lines: [launchLine({ batches: [{ ...BATCH, expiresOn: null }] })] })).toEqual([]);
  });

  const bonus = { items: [item({ cfop: '5910', st: '8.00' })], total: '108.00' };
  const delivery = { items: [item({ cfop: '5117' })], instalments: [bill('100.00')] };

  test.each([
    [{ status: 'unconfirmed' }, {}, 'no-protocol', 'protocolo'],
    [{ key: '3'.repeat(44) }, {}, 'key-check-digit', 'dígito verificador'],
    [
      { total: '101.00' },
      { bills: [bill('101')] },
      'totals-differ',
      'somam R$ 100,00, mas o total da nota é R$ 101,00',
    ],
    [{ payable: '109.00', taxesPresumed: true }, { bills: [bill('109')] }, 'new-taxes', 'R$ 100,00 nem com R$ 109,00'],
    [{}, { lines: [launchLine({ cfop: '1910' })] }, 'instalments-differ', 'R$ 100,00, mas o valor a pagar é R$ 0,00'],
    [delivery, { bills: [] }, 'instalments-not-owed', 'parcelas de R$ 100,00'],
    [
      { ...bonus, payments: [{ code: '15', amount: '108.00' }] },
      { bills: [bill('8')], lines: [] },
      'charges-presumed',
      'R$ 8,00 de impostos',
    ],
    [{}, { bills: [bill('100', '2026-03-08')] }, 'due-before-issue', '08/03/2026, antes da emissão (09/03/2026)'],
    [{}, { bills: [bill('100', '2027-04-09')] }, 'unlikely-due-day', '13 meses depois da emissão'],
    [{}, { bills: [bill('50', '2062-05-09'), bill('50')] }, 'unlikely-due-day', '36 anos depois da parcela anterior'],
  ])('case %#', (changes, planned, code, text) => {
    expect(warnings(changes, planned)).toEqual([finding(code, text)]);
  });

  test('the ST of a bonus is no doubt when an instalment or the `fat` bills it', () => {
    for (const billing of [{ instalments: [bill('8.00')] }, { billed: { gross: '8.00', net: '8.00' } }])
      expect(warnings({ ...bonus, ...billing }, { bills: [bill('8')], lines: [] })).toEqual([]);
  });
});

describe('about a line', () => {
  const about = (...lines) => warnings({}, { lines }).filter(({ line }) => line);

  test.each([
    ['cost-jump', 'passa de R$ 6,66 para R$ 10,00', { product: product({ lastCost: '6.66' }) }],
    ['cost-jump', 'passa de R$ 15,01 para R$ 10,00', { product: product({ lastCost: '15.01' }) }],
    ['price-jump', 'passa de R$ 15,00 para R$ 19,51', { salePrice: '19.51' }],
    ['price-jump', 'passa de R$ 15,00 para R$ 11,53', { salePrice: '11.53' }],
    ['price-under-cost', '(R$ 9,99) é menor que o custo (R$ 10,00)', { salePrice: '9.99', product: null }],
    ['pmc-under-cost', '(R$ 9,00) é menor que o custo (R$ 10,00)', { salePrice: '9', product: null }, { pmc: '9.00' }],
    ['pmc-jump', 'passa de R$ 30,00 para R$ 20,00', { product: product({ ceiling: '30' }) }, { pmc: '20.00' }],
    ['unsure-pmc', 'Fica R$ 7,50 por unidade', { factor: '2', product: null, batches: [] }, { pmc: '15.00' }],
    ['free-box', 'vale R$ 200,00, muito mais que 10 un.', {}, { cfop: '5910', unit: 'CX', gross: '200.00' }],
    ['batches-differ', 'somam 7, mas entram 10 un.', { batches: [{ ...BATCH, quantity: '7' }] }],
    [
      'expired-batch',
      'O lote A1 de DIPIRONA venceu em 04/01/2028.',
      { batches: [{ ...BATCH, expiresOn: '2028-01-04' }] },
    ],
    ['unsure-unit', 'em cada CX. Confira o fator: 1 CX = 1 un.', { factorGuessed: true }, { unit: 'CX' }],
    ['unsure-unit', 'vem em CX com 30 UN', { factorGuessed: true }, { unit: 'CX', taxedQuantity: '300' }],
  ])('%s: %s', (code, text, changes, line) => {
    expect(about(launchLine(changes, line))).toEqual([finding(code, text, { line: 1 })]);
  });

  test.each([
    ['a cost half as high again', { product: product({ lastCost: '15' }) }],
    ['a price three tenths higher', { salePrice: '19.50' }],
    ['a first cost and a first price', { product: product({ lastCost: null, price: '0' }) }],
    ['a price at cost', { salePrice: '10', product: null }],
    ['no batch', { batches: [] }],
  ])('%s is no doubt', (_name, changes) => {
    expect(about(launchLine(changes))).toEqual([]);
  });

  test('two lines give one product two prices', () => {
    const second = (changes, line) => launchLine(changes, { line: 2, ...line });
    expect(about(launchLine(), second({ salePrice: '16' }))).toEqual([
      finding('two-prices', 'DIPIRONA: R$ 15,00 e R$ 16,00', { line: 2 }),
    ]);
    expect(about(launchLine(), second({}), second({ salePrice: '16', product: product({ id: 2 }) }))).toEqual([]);
    expect(about(launchLine({ salePrice: '16' }), second({}, { cfop: '5910' }))).toEqual([]);
  });

  test('a billing with no goods is asked only about its unit', () => {
    const billing = launchLine({ factorGuessed: true, salePrice: '1' }, { cfop: '5922' });
    expect(about(billing).map(({ code }) => code)).toEqual(['unsure-unit']);
  });
});
