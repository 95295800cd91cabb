import { existsSync, readFileSync } from 'node:fs';
import { sum } from '@webgestor/core';
import { describe, expect, test } from 'vitest';
import { readOfx } from './read-ofx.ts';

const entry = (amount, memo = 'PIX', more = '') =>
  `<STMTTRN>\n<TRNTYPE>OTHER\n<DTPOSTED>20260302235900[-3:GMT]\n<TRNAMT>${amount}\n<FITID>7\n${more}<MEMO>${memo}\n</STMTTRN>\n`;
const BALANCES =
  '<LEDGERBAL><BALAMT> 1.250,40\n<DTASOF>20260303</LEDGERBAL><AVAILBAL><BALAMT>9<DTASOF>20260304</AVAILBAL>';
const ofx = (entries, balances = BALANCES) =>
  `\nOFXHEADER:100\n\n<OFX><STMTRS><BANKACCTFROM><BANKID>0237</BANKID><ACCTID>12-3\n</BANKACCTFROM><BANKTRANLIST>${entries}</BANKTRANLIST>${balances}</STMTRS></OFX>`;
const read = (text, encoding) => readOfx(Buffer.from(text, encoding));
const rowsOf = (entries) => read(ofx(entries)).accounts[0].rows.map(({ amount, memo }) => `${amount} ${memo}`);

test("the day is its first eight digits, and the balance is the ledger's", () => {
  expect(read(ofx(entry('   -530,86'))).accounts).toMatchObject([
    {
      bank: '237',
      number: '12-3',
      balance: '1250.40',
      balanceDate: '2026-03-03',
      rows: [{ date: '2026-03-02', amount: '-530.86', id: '7' }],
    },
  ]);
});

test.each([
  ['Windows-1252 with CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['one line', (text) => Buffer.from(text.replaceAll('\n', ''))],
  ['closed tags', (text) => Buffer.from(text.replace(/<(\w+)>([^<\n]+)\n/g, '<$1>$2</$1>'))],
  ['small letters', (text) => Buffer.from(text.replace(/<\/?\w+>/g, (tag) => tag.toLowerCase()))],
])('saved as %s, it reads the same', (_name, save) => {
  const text = ofx(entry('-1.50', 'TRANSFERÊNCIA CARTÃO DE DÉBITO'));
  expect(readOfx(save(text))).toEqual(read(text));
});

test('a balance dated 00000000 is none, and rows that state a balance or nothing are left out', () => {
  const { accounts } = read(
    ofx(
      entry('.', 'SALDO DIA') + entry('90.00', 'Saldo Anterior') + entry('0.00'),
      '<LEDGERBAL><BALAMT>0<DTASOF>00000000</LEDGERBAL>',
    ),
  );
  expect(accounts).toMatchObject([{ balance: null, balanceDate: null, rows: [], errors: [] }]);
});

test('amounts in any notation, and memos with marks, a name or nothing', () => {
  const entries =
    entry('+5', 'P&G < R$ 10 &amp; CIA') +
    entry('1,234.5', '') +
    entry('-.5', 'PIX', '<NAME>ANA\n') +
    entry('-1.234,56', 'x', '<BANKACCTTO><ACCTID>9</BANKACCTTO>');
  expect(rowsOf(entries)).toEqual(['5.00 P&G < R$ 10 & CIA', '1234.50 ', '-0.50 ANA PIX', '-1234.56 x']);
  expect(read(ofx(entries)).accounts[0].number).toBe('12-3');
});

test('a bank that signs nothing tells its debits by their type', () => {
  const debit = entry('7.00').replace('OTHER', 'DEBIT');
  expect([rowsOf(debit + entry('1.00')), rowsOf(debit + entry('-1.00'))]).toEqual([
    ['-7.00 PIX', '1.00 PIX'],
    ['7.00 PIX', '-1.00 PIX'],
  ]);
});

test('a damaged row is named, and the others are read', () => {
  const [{ rows, errors }] = read(
    ofx(entry('') + entry('1.234') + entry('1').replace('20260302', '20260231') + entry('2')),
  ).accounts;
  expect(rows).toHaveLength(1);
  expect(errors.map(({ message }) => message)).toEqual([
    'Lançamento 1 (PIX): falta o valor.',
    'Lançamento 2 (PIX): não foi possível ler o valor “1.234”.',
    'Lançamento 3 (PIX): não foi possível ler a data “20260231235900[-3:GMT]”.',
  ]);
});

test('a file that was cut keeps its whole rows, and never half an amount', () => {
  const text = ofx(entry('1.00') + entry('123.45'));
  expect(read(text.slice(0, text.indexOf('3.45')))).toMatchObject({
    isCut: true,
    accounts: [{ rows: [{ amount: '1.00' }], balance: null }],
  });
});

test.each([
  ['', 'vazio'],
  ['Data;Valor', 'não é um OFX'],
  ['<OFX></OFX>', 'nenhuma conta'],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

const CORPUS = `${process.env.WEBGESTOR_CORPUS}/ofx`;

describe.skipIf(!existsSync(CORPUS))('public statements', () => {
  test.each([
    ['bb', 81, '6592.75', ['6529.19']],
    ['santander', 4, '0.00', ['348.29']],
    ['v211', 3, '247.00', ['2156.56', '-562.00']],
    ['creditcard', 3, '-20.16', ['-1111.01']],
  ])('%s', (name, count, total, balances) => {
    const { accounts } = readOfx(readFileSync(`${CORPUS}/${name}.ofx`));
    const amounts = accounts.flatMap(({ rows }) => rows.map(({ amount }) => amount));
    expect([amounts.length, sum(amounts).toFixed(2), accounts.map(({ balance }) => balance)]).toEqual([
      count,
      total,
      balances,
    ]);
  });
});
