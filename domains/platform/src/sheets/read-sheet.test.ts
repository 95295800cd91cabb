import { csv, workbook } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { readSheet } from './read-sheet.ts';
import { sheetColumn } from './sheet-columns.ts';

const columns = {
  ean: sheetColumn.barcode('Código de barras', { aliases: ['EAN'] }),
  name: sheetColumn.text('Produto', { required: true, aliases: ['Descrição'] }),
  price: sheetColumn.money('Preço de venda'),
};
const read = (bytes, match) => readSheet({ bytes, columns, match });

const HEAD = ['Código de barras', 'Produto', 'Preço de venda'];
const CELLS = [HEAD, [7891000000014, 'Algodão', 1234.56], [7891000000021, '=1+1', 5]];
const TEXT = 'Código de barras;Produto;Preço de venda\r\n7891000000014;Algodão;1234,56\r\n7891000000021;=1+1;5,00\r\n';

test.each([
  ['xlsx with barcodes as numbers', workbook(CELLS)],
  ['xls', workbook(CELLS, 'biff8')],
  ['xlsx under titles, with blank rows', workbook([['Relatório de produtos'], [], CELLS[0], CELLS[1], [], CELLS[2]])],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${TEXT.replaceAll(';', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ['commas and decimal points', csv(HEAD.join(), '7891000000014,Algodão,1234.56', '7891000000021,=1+1,5')],
  [
    'other heads, in another order',
    csv('PRECO DE VENDA;descrição;Ean', 'R$ 1.234,56;Algodão;7.891.000.000.014', 'R$ 5,00;=1+1;="7891000000021"'),
  ],
  [
    'an HTML table called .xls',
    Buffer.from(`<table>${CELLS.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`),
  ],
])('%s reads like the clean file', (_form, bytes) => {
  const { rows, errors } = read(bytes);
  expect(errors).toEqual([]);
  expect(rows.map(({ values }) => values)).toEqual([
    { ean: '7891000000014', name: 'Algodão', price: '1234.56' },
    { ean: '7891000000021', name: '=1+1', price: '5.00' },
  ]);
});

test.each([
  ['7,89E+12;A;1,00', 'Código de barras', 'notação científica'],
  ['7891230000000;A;1,00', 'Código de barras', 'notação científica'],
  [';A;1.234', 'Preço de venda', 'ambíguo'],
  [';A;dez', 'Preço de venda', 'não é um número'],
  [';A;-1,00', 'Preço de venda', 'negativo'],
  [';;1,00', 'Produto', 'obrigatório'],
  [';A;B;1,00', null, 'mais colunas'],
])('the row %s is an error with its place and cause', (row, column, cause) => {
  const { rows, errors } = read(csv(HEAD.join(';'), row, ';Boa;1,00'));
  expect(errors).toMatchObject([{ row: 2, column, message: expect.stringContaining(cause) }]);
  expect(rows).toHaveLength(1);
});

test('a price that a spreadsheet turned into a date is never guessed', () => {
  expect(read(workbook([HEAD, [null, 'A', new Date(2026, 4, 12)]])).errors).toMatchObject([
    { row: 2, message: expect.stringContaining('data') },
  ]);
});

test('a date cell is the day that the sheet shows', () => {
  const bytes = workbook([['Validade'], [{ t: 'n', v: 46_753, z: 'dd/mm/yyyy' }]]);
  expect(readSheet({ bytes, columns: { day: sheetColumn.date('Validade') } }).rows[0].values).toEqual({
    day: '2028-01-01',
  });
});

test('the user can match a column whose name means nothing', () => {
  const bytes = csv('EAN;XPROD', '7891000000014;Algodão');
  expect(read(bytes).missing).toEqual(['Produto']);
  expect(read(bytes, { name: 1, ean: null }).rows).toEqual([{ line: 2, values: { name: 'Algodão' } }]);
});

test.each([
  [Buffer.from(''), 'vazio'],
  [Buffer.from('%PDF-1.7'), 'não é uma planilha'],
  [workbook(CELLS).slice(0, 900), 'danificada'],
  [csv(HEAD.join(';'), ';"Sem fim;1,00', ';B;1,00'), 'aspas'],
])('a file that cannot be read says why', (bytes, cause) => {
  expect(() => read(bytes)).toThrow(cause);
});
