import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeConflictingClass, judgeMissingClass, judgeNcm, judgePis, judgeSt } from '../index.ts';
import { holds } from '../testing/figures.ts';

const [MEDICINE, SHAMPOO, NAPPIES, WATER] = ['30049099', '33051000', '96190000', '22011000'];

/** A medicine with nothing wrong, and with these changes. */
function sale({ receipt, purchase, product, ...more } = {}) {
  return {
    soldOn: '2026-06-10',
    state: 'MG',
    cfop: '5405',
    receipt: receipt === null ? null : { ncm: MEDICINE, icmsCst: '0500', pisCst: '04', taxClass: null, ...receipt },
    purchase: purchase === null ? null : { receivedOn: '2025-12-01', cfop: '1403', icmsCst: '060', ...purchase },
    product: { ncm: MEDICINE, taxClass: '200032', isClassTyped: false, supplierClasses: [], ...product },
    ...more,
  };
}

const told = (verdict) => (typeof verdict === 'string' ? verdict : `${verdict.seen} / ${verdict.expected}`);

test.each([
  [{}, 'right'],
  [{ receipt: { pisCst: '49' } }, 'CST 49 / CST 04: o NCM 30049099 é monofásico'],
  [{ receipt: { pisCst: null, ncm: '00000000' } }, 'Sem CST / CST 04: o NCM 30049099 é monofásico'],
  [{ receipt: { ncm: NAPPIES } }, 'CST 04, monofásico / Outro CST: o NCM 96190000 não é monofásico'],
  [{ receipt: { ncm: NAPPIES, pisCst: '99' } }, 'right'],
  [{ receipt: { ncm: WATER } }, 'right'],
  [{ receipt: { pisCst: '01' }, soldOn: '2026-12-31' }, 'CST 01 / CST 04: o NCM 30049099 é monofásico'],
  [{ receipt: { pisCst: '01' }, soldOn: '2027-01-01' }, 'unknown'],
  [{ receipt: null }, 'unknown'],
  [{ receipt: { ncm: null }, product: { ncm: null } }, 'unknown'],
])('PIS of %j', (changes, verdict) => {
  expect(told(judgePis(sale(changes)))).toBe(verdict);
});

const PLAIN = { cfop: '5102', receipt: { icmsCst: '0102' } };
const SOLD_WITH = 'Vendido com ST (CFOP 5405, CSOSN 500)';
const PAID_TWICE = 'Vendido sem ST (CFOP 5102, CSOSN 102) / Com ST, como na compra (CFOP 1403, CST 60)';

test.each([
  [{}, 'right'],
  [PLAIN, PAID_TWICE],
  [{ cfop: '5102', receipt: { icmsCst: '060' } }, 'right'],
  [{ cfop: '5102', receipt: null }, 'Vendido sem ST (CFOP 5102) / Com ST, como na compra (CFOP 1403, CST 60)'],
  [{ purchase: { cfop: '1102', icmsCst: '000' } }, `${SOLD_WITH} / Sem ST, como na compra (CFOP 1102, CST 00)`],
  [
    { purchase: { cfop: '2102', icmsCst: '0101' } },
    `${SOLD_WITH} / Sem ST, como na compra (CFOP 2102, CSOSN 101), salvo se a loja a pagou na entrada`,
  ],
  [{ purchase: { cfop: '1102', icmsCst: '010' } }, 'right'],
  [{ purchase: { cfop: '1102', icmsCst: '0202' } }, 'right'],
  [{ purchase: { cfop: '2403', icmsCst: '090' } }, 'right'],
  [{ ...PLAIN, purchase: { cfop: '1102', icmsCst: '0102' } }, 'right'],
  [{ purchase: null }, 'unknown'],
  [{ cfop: null, receipt: null }, 'unknown'],
  [{ ...PLAIN, state: 'SP', soldOn: '2026-01-01' }, 'right'],
  [{ ...PLAIN, state: 'SP', soldOn: '2025-12-31' }, PAID_TWICE],
  [{ state: 'SP' }, `${SOLD_WITH} / Sem ST, que acabou em SP em 01/01/2026`],
  [{ state: 'SP', purchase: { receivedOn: '2026-01-01' } }, 'right'],
  [{ state: 'SP', receipt: { ncm: SHAMPOO }, soldOn: '2026-03-31' }, 'right'],
  [{ state: 'SP', receipt: { ncm: SHAMPOO } }, `${SOLD_WITH} / Sem ST, que acabou em SP em 01/04/2026`],
])('ST of %j', (changes, verdict) => {
  expect(told(judgeSt(sale(changes)))).toBe(verdict);
});

test.each([
  [{}, 'right'],
  [{ receipt: null }, 'right'],
  [{ receipt: { ncm: '00' } }, 'Cupom sem NCM válido / 30049099, do cadastro'],
  [{ product: { ncm: '3004' } }, 'Cadastro sem NCM válido / 30049099, do cupom'],
  [{ product: { ncm: null }, receipt: null }, 'Cadastro sem NCM válido / Um NCM de 8 dígitos'],
  [{ product: { ncm: null }, receipt: { ncm: '00000000' } }, 'Cadastro e cupom sem NCM válido / Um NCM de 8 dígitos'],
])('the NCM of %j', (changes, verdict) => {
  expect(told(judgeNcm(sale(changes)))).toBe(verdict);
});

test.each([
  [{ soldOn: '2026-12-31' }, 'right'],
  [{ soldOn: '2027-01-01' }, 'Cupom sem cClassTrib / 200032, do cadastro'],
  [{ soldOn: '2027-01-01', receipt: { taxClass: '200032' } }, 'right'],
  [{ soldOn: '2027-01-01', receipt: null }, 'right'],
  [{ product: { taxClass: null } }, 'Nenhum no cadastro nem nas notas / Um código de 6 dígitos'],
  [
    { product: { taxClass: null }, receipt: { taxClass: '000001' } },
    'Nenhum no cadastro nem nas notas / Um código de 6 dígitos; o caixa envia 000001',
  ],
])('a missing cClassTrib in %j', (changes, verdict) => {
  expect(told(judgeMissingClass(sale(changes)))).toBe(verdict);
});

const [IPE, ANGICO] = [
  { supplier: 'Ipê', code: '200032' },
  { supplier: 'Angico', code: '200009' },
];

test.each([
  [{ product: { supplierClasses: [IPE] }, receipt: { taxClass: '200032' } }, 'right'],
  [{ receipt: { taxClass: '000001' } }, '000001 no cupom / 200032, das notas'],
  [
    { product: { supplierClasses: [IPE, ANGICO] } },
    '200032 em Ipê; 200009 em Angico / 200032, até que alguém escolha um',
  ],
  [{ product: { supplierClasses: [IPE, ANGICO], isClassTyped: true } }, 'right'],
  [{ product: { supplierClasses: [ANGICO], isClassTyped: true } }, '200009 em Angico / 200032, informado no cadastro'],
  [{ product: { isClassTyped: true } }, 'right'],
  [{ product: { taxClass: null } }, 'unknown'],
])('a conflicting cClassTrib in %j', (changes, verdict) => {
  expect(told(judgeConflictingClass(sale(changes)))).toBe(verdict);
});

const ncm = fc.constantFrom(MEDICINE, SHAMPOO, NAPPIES, '30049046');
const month = fc.constantFrom('2025-12', '2026-01', '2026-03', '2026-04', '2026-12', '2027-01');

test('of selling with ST and selling without it, exactly one is right', () => {
  const purchase = fc.record({ cfop: fc.constantFrom('1102', '1403'), icmsCst: fc.constantFrom('000', '060', '0500') });
  holds(fc.tuple(ncm, month, purchase, fc.constantFrom('SP', 'MG')), ([ncm, month, purchase, state]) => {
    const same = { purchase, state, soldOn: `${month}-15` };
    const both = [
      sale({ ...same, receipt: { ncm } }),
      sale({ ...same, cfop: '5102', receipt: { ncm, icmsCst: '000' } }),
    ];
    expect(both.filter((each) => judgeSt(each) === 'right')).toHaveLength(1);
  });
});

test('no verdict changes within a month, which lets a report judge a month of like sales at once', () => {
  const day = fc.integer({ min: 10, max: 28 });
  holds(fc.tuple(ncm, month, month, day, day), ([ncm, sold, bought, first, second]) => {
    const on = (soldDay, boughtDay) => {
      const purchase = { receivedOn: `${bought}-${boughtDay}` };
      const each = sale({ state: 'SP', soldOn: `${sold}-${soldDay}`, purchase, receipt: { ncm } });
      return [judgePis, judgeSt, judgeNcm, judgeMissingClass, judgeConflictingClass].map((judge) => judge(each));
    };
    expect(on(first, second)).toEqual(on('01', '01'));
  });
});
