import { afterAll, beforeAll, expect, test } from 'vitest';
import { barcode, BRANCH, csv } from '../support/index.ts';
import { install } from '../support/installation.ts';

let program;
beforeAll(async () => {
  program = await (await install()).setUp();
  program.write([
    {
      name: 'antigo.csv',
      bytes: csv(
        'EAN;Descrição;Preço;Custo;Estoque;Peso',
        `${barcode(1)};Dipirona;6,90;3,10;10;1`,
        '7,89E+12;Gaze;2,00;1,00;5;1',
      ),
    },
  ]);
});
afterAll(() => program.remove());

test('read --as prints the rows and the errors', async () => {
  expect(JSON.parse((await program.run(['read', 'antigo.csv', '--as', 'products'])).stdout)).toEqual({
    rows: [
      { cod_barras: barcode(1), produto: 'Dipirona', prod_prvenda: '6.90', prod_prcompra: '3.1', prod_saldo: '10' },
    ],
    errors: [{ row: 3, column: 'EAN', message: expect.stringContaining('notação científica') }],
  });
  expect(await program.run(['read', 'antigo.csv', '--as', 'nada'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('products'),
  });
});

test('import --as stores the good rows, and exits 1 for the rest', async () => {
  expect(await program.run(['import', 'antigo.csv', '--as', 'products'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/RECUSADO {2}linha 3, coluna EAN[^]*ficaram de fora: Peso/),
  });
  const { stdout } = await program.run([
    'import',
    'antigo.csv',
    '--as',
    'stock',
    '--store',
    BRANCH.cnpj,
    '--date',
    '01/01/2026',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, totals: { criado: 1, recusado: 1 } });
  // The head office's stock came with the products.
  expect(JSON.parse((await program.run(['check', '--json'])).stdout).totals).toMatchObject({ stockValue: '62.00' });
});
