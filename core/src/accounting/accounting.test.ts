import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decimal } from '../money/decimal.ts';
import { guessBillNature } from './bill-natures.ts';
import { estimateCost, incomeStatement, STATEMENT_SECTIONS } from './income-statement.ts';

function figures(amounts, ...names) {
  const statement = incomeStatement(amounts.map(([line, amount]) => ({ line, amount })));
  return names.map((name) => statement[name]?.toFixed() ?? null);
}

test('each subtotal takes the lines above it', () => {
  const month = Object.entries({
    revenue: '1000',
    taxes: '-60',
    cost: '-600',
    counts: '-40',
    operating: '-200',
    interestPaid: '-5',
  });
  expect(figures(month, 'netRevenue', 'grossProfit', 'operatingResult', 'result', 'margin', 'cardFees')).toEqual([
    '940',
    '340',
    '100',
    '95',
    '9.5',
    '0',
  ]);
});

test('an unknown tax is blank and not zero, and an unknown cost blanks the result', () => {
  const sold = ['revenue', '100'];
  expect(figures([sold, ['taxes', null]], 'taxes', 'result')).toEqual([null, '100']);
  expect(figures([sold, ['taxes', null], ['taxes', '-4']], 'taxes', 'result')).toEqual(['-4', '96']);
  const uncosted = [sold, ['estimatedCost', null], ['estimatedCost', '-5'], ['operating', '-1']];
  expect(figures(uncosted, 'netRevenue', 'estimatedCost', 'grossProfit', 'operating', 'result', 'margin')).toEqual([
    '100',
    null,
    null,
    '-1',
    null,
    null,
  ]);
  expect(figures([['operating', '-1']], 'result', 'margin')).toEqual(['-1', null]);
});

test('R$ 200,00 with no cost, in a month that sold 1.000,00 at a cost of 600,00, is taken to cost 120,00', () => {
  const cases = [
    ['200', '1000', '600'],
    ['200', '0', '0'],
    ['200', '1000', '0'],
    ['200', '-10', '5'],
    ['0', '0', '0'],
  ];
  expect(cases.map((given) => estimateCost(...given)?.toFixed() ?? null)).toEqual(['120', null, null, null, '0']);
});

test('any two parts add up to the whole, line by line', () => {
  const lines = Object.values(STATEMENT_SECTIONS).flat();
  const amount = fc.integer({ min: -1e8, max: 1e8 }).map((cents) => decimal(String(cents)).dividedBy(100));
  const entries = fc.array(fc.record({ line: fc.constantFrom(...lines), amount }));
  fc.assert(
    fc.property(entries, entries, (first, second) => {
      const [a, b, whole] = [first, second, [...first, ...second]].map(incomeStatement);
      for (const name of [...lines, ...Object.keys(STATEMENT_SECTIONS)])
        expect(a[name].plus(b[name]).eq(whole[name])).toBe(true);
    }),
  );
});

const [TAXES, FEES] = ['Impostos e taxas', 'Tarifas bancárias e de cartões'];

test.each([
  [TAXES, 'Receita Federal', '032026', 'salesTax'],
  [TAXES, 'Governo', 'DAS032026', 'salesTax'],
  [TAXES, 'SIMPLES NACIONAL', '1', 'salesTax'],
  ['Outras despesas', 'Contábil Ipê', 'Guia DAS 03/26', 'salesTax'],
  ['Outras despesas', 'Banco', 'PAGTO DAS', 'salesTax'],
  ['Simples Nacional', 'Governo', '1', 'salesTax'],
  [TAXES, 'Receita Federal', 'INSS 03/26', 'expense'],
  [TAXES, 'Receita Federal', 'Parcelamento DAS', 'expense'],
  [TAXES, 'Receita Federal', 'DCTFWEB', 'expense'],
  [TAXES, 'Receita Federal', 'DARF 03/26', 'expense'],
  [TAXES, 'Prefeitura', 'IPTU', 'expense'],
  [TAXES, 'Sefaz', 'ICMS-ST', 'expense'],
  [TAXES, 'Sefaz', 'ICMS', 'expense'],
  [TAXES, 'Governo', '77', 'unsureTax'],
  ['Manutenção e limpeza', 'CASA DAS TINTAS', '1', 'expense'],
  ['Manutenção e limpeza', 'Das Neves Reformas', '1', 'expense'],
  ['Energia, água e internet', 'Rede Fibra', '1', 'expense'],
  [FEES, 'Cielo', '1', 'cardFee'],
  ['Outras despesas', 'Operadora', 'Taxas de cartão', 'cardFee'],
  [FEES, 'Stone', 'Aluguel da maquininha', 'expense'],
  [FEES, 'Banco Cedro', 'Pacote', 'expense'],
  [FEES, 'Pagamentos Ipê', '1', 'unsureFee'],
  ['Compra de mercadorias', 'Distribuidora', '1', 'goods'],
  ['Fretes de mercadorias', 'Transportadora', '1', 'expense'],
])('in Simples, %s, to %s, for %s, is %s', (account, payee, text, nature) => {
  expect(guessBillNature({ account, payee, texts: [text, null] }, true)).toBe(nature);
});

test('outside Simples, ICMS and PIS are among the taxes that the typed rate has, and ICMS-ST is not', () => {
  const natureOf = (text) => guessBillNature({ account: TAXES, payee: 'Governo', texts: [text] }, false);
  expect(['ICMS 03/26', 'PIS', 'ICMS ST'].map(natureOf)).toEqual(['salesTax', 'salesTax', 'expense']);
});
