import { gzipSync } from 'node:zlib';
import { sheetColumn } from '@webgestor/contract';
import { csv, workbook } from '@webgestor/testing';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSheet } from './read-sheet.ts';

const columns = {
  ean: sheetColumn.barcode('Código de barras', { vital: 'ifRounded', aliases: ['EAN'] }),
  name: sheetColumn.text('Produto', { required: true, aliases: ['Descrição'] }),
  price: sheetColumn.money('Preço de venda', { vital: true }),
};
const read = (bytes, match) => readSheet({ bytes, columns, match, thisYear: 2026 });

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
  [';"Sem fim;1,00', 'Produto', 'aspas'],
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
  expect(readSheet({ bytes, columns: { day: sheetColumn.date('Validade') }, thisYear: 2026 }).rows[0].values).toEqual({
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
  [gzipSync(TEXT.repeat(9) + Array.from({ length: 900 }, (_, index) => index ** 3)), 'não é uma planilha'],
])('a file that cannot be read says why', (bytes, cause) => {
  expect(() => read(bytes)).toThrow(cause);
});

const names = ({ rows }) => rows.map(({ values }) => values.name);

test('stray quotes, a NUL and a price in the year 4762 each cost no other row', () => {
  const text = read(
    csv('Produto;Preço de venda', '"Zé" Gaze;1', '"Agulha 1/2"";2', '"Em duas', 'linhas";3', 'Luva\0\0;4'),
  );
  expect([names(text), text.errors]).toEqual([['"Zé" Gaze', 'Agulha 1/2"', 'Em duas linhas', 'Luva'], []]);
  const book = read(workbook([HEAD, [null, 'A', { t: 'n', v: 1_045_481, z: 'mmm/yy' }], [null, 'B', 2]]));
  expect([names(book), book.errors]).toMatchObject([['B'], [{ row: 2, column: 'Preço de venda' }]]);
});

test('a bad optional cell is listed, and its row is kept', () => {
  expect(read(csv(HEAD.join(';'), 'ABC-1;Gaze;2,00'))).toMatchObject({
    rows: [{ values: { name: 'Gaze', price: '2.00' }, damaged: ['ean'] }],
    errors: [{ row: 2, column: 'Código de barras' }],
  });
});

test('every column that is left out is named', () => {
  expect(
    read(
      workbook([
        ['Produto', 'Peso', 'Produto', 'Vazia'],
        ['A', 1, 'B', null, null, 'x'],
      ]),
    ).notes,
  ).toEqual(['Colunas que ficaram de fora: Peso; Produto; Vazia; Coluna 6.']);
});

test.each([
  'Total: 14 clientes',
  'TOTAL GERAL;1.234,00',
  'Subtotal do grupo Genéricos;10,00',
  'Total de produtos 14',
  '14 registros encontrados',
  'Quantidade de itens: 14',
  'Grupo: Genéricos',
  'Página 1 de 3',
  'Emitido em 03/11/2026 às 10:00',
])('the line “%s” is no record, and is named', (footer) => {
  const reading = read(csv('Produto;Preço de venda', 'Gaze;1,00', footer));
  expect([names(reading), reading.errors, reading.notes]).toEqual([['Gaze'], [], [expect.stringContaining(': 3 (')]]);
});

test("a name that starts as a total does is a record, and a report's repeated titles and rules are not", () => {
  const page = ['Farmácia Modelo', 'Produto;Preço de venda', '-------;-----'];
  const rows = [...page, 'TOTAL 12 CREME DENTAL;5,00', 'Total 12;5,00', ...page, 'Total Care;2,00', '10 unidades;1,00'];
  expect(names(read(csv(...rows)))).toEqual(['TOTAL 12 CREME DENTAL', 'Total 12', 'Total Care', '10 unidades']);
});

test.each([
  ['Pr. Venda (R$)', true],
  ['PRECO_VENDA', true],
  ['PrecoVenda', true],
  ['Preço de venda (atacado)', false],
  ['Preço de venda (%)', false],
])('whether the head %s is the sale price: %s', (head, isIt) => {
  expect('price' in read(csv(`Produto;${head}`, 'A;1')).match).toBe(isIt);
});

test('50,000 rows load, whatever titles, blanks and totals come with them, and one more is refused', () => {
  const sheet = (count) => Buffer.from(`Relatório\n\nProduto\n${'A\n\n'.repeat(count)}Total: ${count}\n`);
  expect(read(sheet(50_000)).rows).toHaveLength(50_000);
  expect(() => read(sheet(50_001))).toThrow('limite de 50.000 linhas');
});

test('a workbook is refused by its filled rows before it is parsed, and none of a sparse one is lost', () => {
  const withRows = (xml) =>
    zipSync(
      { ...unzipSync(workbook([['x']])), 'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${xml}`) },
      { level: 1 },
    );
  // It has no end, so parsing it would fail in another way.
  expect(() => read(withRows('<row><c><v>1</v></c></row>'.repeat(1_500_000)))).toThrow('limite de 50.000 linhas');
  const row = (line, text) => `<row r="${line}"><c r="A${line}" t="str"><v>${text}</v></c></row>`;
  const sparse = withRows(`${row(1, 'Produto')}${row(2, 'A')}${row(400_000, 'B')}</sheetData></worksheet>`);
  expect(names(read(sparse))).toEqual(['A', 'B']);
});

test('past 20,000 errors, a row tells its first and counts the others', () => {
  const columns = {
    name: sheetColumn.text('Produto'),
    price: sheetColumn.money('Preço'),
    cost: sheetColumn.money('Custo'),
  };
  const { errors } = readSheet({
    bytes: Buffer.from(`Produto;Preço;Custo\n${'A;abc;abc\n'.repeat(10_002)}`),
    columns,
    thisYear: 2026,
  });
  expect(errors).toHaveLength(20_002);
  expect(errors.at(-1).message).toContain('Há problemas em mais 1 célula desta linha.');
});
