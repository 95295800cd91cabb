import { sheetColumn } from '@webgestor/contract';
import { csv, workbook } from '@webgestor/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSheet } from './read-sheet.ts';

const COLUMNS = {
  money: sheetColumn.money('X', { signed: true }),
  cost: sheetColumn.unitCost('X'),
  quantity: sheetColumn.quantity('X'),
  whole: sheetColumn.whole('X'),
  date: sheetColumn.date('X'),
  birth: sheetColumn.date('X', { of: 'birth' }),
  expiry: sheetColumn.date('X', { of: 'expiry' }),
  phone: sheetColumn.phone('X'),
  taxId: sheetColumn.taxId('X'),
  ncm: sheetColumn.digits('X', { length: 8 }),
  barcode: sheetColumn.barcode('X'),
  code: sheetColumn.code('X'),
  text: sheetColumn.text('X'),
};
const [BLANK, BAD] = ['blank', 'bad'];

function valuesIn(bytes, kind) {
  const columns = { name: sheetColumn.text('Nome'), x: COLUMNS[kind], price: sheetColumn.money('Preço') };
  return readSheet({ bytes, columns, thisYear: 2026 }).rows.map(({ values, damaged }) =>
    damaged?.includes('x') ? BAD : (values.x ?? BLANK),
  );
}
const column = (kind, cells, price = '') =>
  valuesIn(csv('Nome;X;Preço', ...cells.map((cell) => `A;${cell};${price}`)), kind);

test.each([
  [
    'money',
    '1234.56',
    ['1.234,56', '1,234.56', 'R$ 1 234,56', '1234.56', '１２３４,５６', '1.23456E+03', '1234.5599999999'],
  ],
  ['money', '1234567.00', ['1.234.567', '1,234,567']],
  ['money', '0.50', [',5', '.5', '0,500']],
  ['money', '-5.00', ['-5', '(5,00)', '5,00-', '-R$ 5,00']],
  ['money', BAD, ['1.234', '1,23,4', '12 34', '6,899', '12/05/2026', 'R$ dez']],
  ['cost', '3.123457', ['3,1234567']],
  ['whole', 1200, ['1.200', '1200,00', '1200.0']],
  [
    'date',
    '2026-11-03',
    ['03.11.2026', '2026/11/03', '03/11/26', '3-11-2026', '03112026', '20261103', '031126', '46329'],
  ],
  [
    'date',
    '2026-11-03',
    ['3 Nov 2026', '03/nov/26', '3 de novembro de 2026', '03/11/2026 14:30:00', '2026-11-03T00:00:00.000Z'],
  ],
  ['date', BAD, ['31/02/2027', '06/2028', '03/11/202', '01/06/4762', 'amanhã']],
  ['date', '2030-03-15', ['15/03/30']],
  ['birth', '1930-03-15', ['15/03/30']],
  ['birth', '2020-03-15', ['15/03/20']],
  ['expiry', '2028-06-30', ['06/2028', '6/28', 'jun/28', '2028-06', '30/06/2028']],
  ['expiry', '2028-02-29', ['02/2028']],
  [
    'phone',
    '11987654321',
    ['+55 (11) 98765-4321', '5511987654321', '(011) 98765-4321', '(0xx11) 98765 4321', '0 21 11 98765-4321'],
  ],
  ['phone', '55987654321', ['(55) 98765-4321', '+55 55 98765-4321']],
  ['phone', '1133334444', ['(011) 3333-4444', '+55 11 3333-4444']],
  ['phone', BAD, ['3333', '3333-4444 / 5555-6666', '+1 212 555 0100']],
  ['taxId', '11222333000181', ['11.222.333/0001-81', '11222333000181.0', '11,222,333,000,181']],
  ['ncm', '01012100', ['0101.21.00', '1012100', '1012100.0']],
  ['barcode', '7891000000014', ['7 891000 000014', '7,891,000,000,014', '7891000000014,00']],
  ['code', '5001', ['5001', '5001.0', '5.001', '5 001', '5.001E+03']],
  ['text', 'S/N', ['S/N']],
  ['taxId', BLANK, ['. . -', '000.000.000-00', '999.999.999-99', '___.___.___-__', 'nao tem', 'SEM CPF', '0']],
  ['date', BLANK, ['/ /', '__/__/____', '00/00/0000', '30/12/1899', '0000-00-00', 'NULL']],
  ['phone', BLANK, ['( ) -', '(00) 0000-0000', '(11)', 'Não tem']],
  ['ncm', BLANK, ['0', '0000.00.00']],
  ['barcode', BLANK, ['SEM GTIN', 'sem código', '0000000000000']],
  ['code', BLANK, ['0', '-']],
  ['text', BLANK, ['NÃO TEM', 'não informado', '.', 'N/A']],
  ['money', BLANK, ['R$ -', 'n/a']],
])('as %s, each of these is %s: %j', (kind, value, forms) => {
  expect(forms.map((form) => column(kind, [form])[0])).toEqual(forms.map(() => value));
});

test.each([
  [['1.200', '24'], '6,90', ['1200', '24']],
  [['1,200', '24'], '6.90', ['1200', '24']],
  [['1,200', '24'], '6,90', ['1.2', '24']],
  [['10.000', '5.000'], '6.90', ['10', '5']],
  [['10.000', '0.500'], '6,90', ['10', '0.5']],
  [['10,000', '5,000'], '', ['10', '5']],
  [['10.000', '5.000'], '6,90', [BAD, BAD]],
  [['1.200', '24'], '6.90', [BAD, '24']],
  [['1.200', '24'], '', [BAD, '24']],
  [['1,200', '24'], '', [BAD, '24']],
])('the quantities %j beside a price of “%s” are %j', (cells, price, values) => {
  expect(column('quantity', cells, price)).toEqual(values);
});

test('the month comes first only where the sheet shows it, and one typo does not show it', () => {
  expect(column('date', ['1/31/2026', '2/15/2026', '3/4/2026'])).toEqual(['2026-01-31', '2026-02-15', '2026-03-04']);
  expect(column('date', ['1/31/2026', '3/4/2026'])).toEqual([BAD, BAD]);
  expect(column('date', ['01/31/2026', '20/04/2026', '03/04/2026'])).toEqual([BAD, '2026-04-20', '2026-04-03']);
  expect(column('date', ['01/31/2026', ...Array(9).fill('10/04/2026')])).toEqual([BAD, ...Array(9).fill('2026-04-10')]);
});

test('a text among numbers is as unclear as among whole figures, except for a count', () => {
  const bytes = workbook([
    ['Nome', 'X'],
    ['A', '1,200'],
    ['A', 24],
  ]);
  expect([valuesIn(bytes, 'quantity'), valuesIn(bytes, 'whole')]).toEqual([
    [BAD, '24'],
    [1200, 24],
  ]);
});

test('an expiry that a spreadsheet shows as a month ends with that month', () => {
  const june = (z) => ['A', { t: 'n', v: 46_905, z }];
  expect(valuesIn(workbook([['Nome', 'X'], june('mmm/yy'), june('dd/mm/yyyy')]), 'expiry')).toEqual([
    '2028-06-30',
    '2028-06-01',
  ]);
});

test('properties: no cell of any kind refuses a file, or costs another row', () => {
  const pieces = [...'0159.,-/ "E+%()', '00', '2028', '31', 'R$', 'jun', '\0', '９'];
  const cell = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(''));
  // In a file of a few bytes, one NUL is as much as UTF-16 has.
  const last = `${'Um nome comprido '.repeat(30)};;`;
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(COLUMNS)), cell, (kind, text) => {
      expect(valuesIn(csv('Nome;X;Preço', `A;${text};`, last), kind).at(-1)).toBe(BLANK);
    }),
    { numRuns: 3000 },
  );
});
