import { expect, test } from 'vitest';
import {
  unlikelyCount,
  unlikelyDiscount,
  unlikelyDocumentDay,
  unlikelyDueDay,
  unlikelyPayment,
  unlikelyPaymentDay,
  unlikelyReceiptDay,
  unlikelyWithdrawal,
} from '../index.ts';

const said = (oddities) => oddities.map(({ message }) => message.replaceAll('\u00a0', ' ')).join();

test('33.334,00 paid on a bill of 333,34 is named, and half as much again is not', () => {
  expect(said(unlikelyPayment('33334.00', '333.34'))).toBe(
    'O valor pago, R$ 33.334,00, passa muito do valor da conta, R$ 333,34: seriam R$ 33.000,66 de juros.',
  );
  expect(['150.00', '150.01', '1'].map((paid) => unlikelyPayment(paid, '100').length)).toEqual([0, 1, 0]);
});

test('a discount of more than half is named', () => {
  expect(said(unlikelyDiscount('50.01', '100'))).toBe('O desconto, R$ 50,01, é mais da metade de R$ 100,00.');
  expect(unlikelyDiscount('50', '100')).toEqual([]);
});

test('a payment may come up to 60 days before its document, and any time after it', () => {
  expect(said(unlikelyPaymentDay('2016-03-10', '2026-03-01'))).toBe(
    'A data de pagamento, 10/03/2016, fica 10 anos antes da emissão, 01/03/2026.',
  );
  expect(said(unlikelyReceiptDay('2025-12-30', '2026-03-01'))).toBe(
    'A data do pagamento, 30/12/2025, fica 61 dias antes do fechamento, 01/03/2026.',
  );
  expect(['2025-12-31', '2036-03-01'].flatMap((day) => unlikelyPaymentDay(day, '2026-03-01'))).toEqual([]);
});

test("a document's day is within 335 days before today and 60 after", () => {
  expect(said(unlikelyDocumentDay('O fechamento', '2027-03-10', '2026-03-10'))).toBe(
    'O fechamento, 10/03/2027, fica 12 meses depois de hoje, 10/03/2026.',
  );
  const days = ['2025-04-08', '2025-04-09', '2026-05-09', '2026-05-10'];
  expect(days.map((day) => unlikelyDocumentDay('A emissão', day, '2026-03-10').length)).toEqual([1, 0, 0, 1]);
});

test("a due date with next year's number is named", () => {
  expect(said(unlikelyDueDay('2027-04-10', 'da compra', '2026-03-10'))).toBe(
    'O vencimento, 10/04/2027, fica 13 meses depois da compra, 10/03/2026.',
  );
  expect(unlikelyDueDay('2026-12-10', 'da compra', '2026-03-10')).toEqual([]);
});

test('a sangria may empty the drawer, and no more', () => {
  expect(said(unlikelyWithdrawal('80.01', '80'))).toBe(
    'A sangria, R$ 80,01, é maior que o dinheiro que havia no caixa, R$ 80,00.',
  );
  expect([...unlikelyWithdrawal('80', '80'), ...unlikelyWithdrawal('0', '-5')]).toEqual([]);
});

test('a count ten times off is named, unless little money is at stake', () => {
  expect(said(unlikelyCount('Dinheiro', '5800', '58'))).toBe(
    'Em Dinheiro foram contados R$ 5.800,00, e o esperado é R$ 58,00.',
  );
  const pairs = [
    ['58', '580'],
    ['59', '580'],
    ['0', '100'],
  ];
  expect(pairs.map((pair) => unlikelyCount('Pix', ...pair).length)).toEqual([1, 0, 0]);
});
