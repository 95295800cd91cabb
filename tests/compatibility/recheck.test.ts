import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { booksOf, installed } from '../faults/served.ts';
import { INVOICES, RECEIPTS } from './misread-documents.ts';

const BACKUP = fileURLToPath(new URL('released/misread-021.wgbackup', import.meta.url));

test('books that a release got wrong are listed, and mended only as the user picks', async () => {
  const program = await installed();
  await program.run(['restore', BACKUP]);
  const wrong = await booksOf(program);
  const recheck = async (...options) => JSON.parse((await program.run(['recheck', '--json', ...options])).stdout);
  const numbers = ({ invoices }) => invoices.map(({ nota_fiscal }) => nota_fiscal).join(' ');

  const listed = await recheck();
  expect(numbers(listed)).toBe('2 3 4 5 6 8 9');
  expect(listed.invoices[0].diferencas[0]).toBe('PRODUTO 1: de 60 para 5 un.');
  expect(await booksOf(program)).toEqual(wrong);

  expect(numbers(await recheck('--relaunch', INVOICES[1].key))).toBe('3 4 5 6 8 9');
  expect(await booksOf(program)).toMatchObject({ stockQuantity: '140.0000', payablesAmount: wrong.payablesAmount });
  expect((await recheck('--relaunch', 'all')).invoices).toMatchObject([
    { nota_fiscal: '9', diferencas: [], duvidas: [expect.stringContaining('1 CX = 1 un.')] },
  ]);

  // 88 units came for 1,203.00. The receipts sell 18 at 20.00, 2 at 11.50 and 2 at 10.00.
  await program.run(['import', ...program.write(RECEIPTS, 'cupons')]);
  expect(await booksOf(program)).toMatchObject({
    invoices: 9,
    sales: 5,
    payablesAmount: '1203.00',
    salesAmount: '616.38',
    costOfSales: '403.00',
    stockQuantity: '66.0000',
    stockValue: '800.00',
  });
});
