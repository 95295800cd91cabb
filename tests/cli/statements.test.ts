import { afterAll, beforeAll, expect, test } from 'vitest';
import { install } from '../support/installation.ts';
import { statement } from '../support/treasury.ts';

let program;
beforeAll(async () => {
  program = await (await install()).setUp();
  const rows = [
    [2, '150.00', 'TED RECEBIDA'],
    [3, '-12.90', 'TARIFA'],
  ];
  program.write([{ name: 'extrato.ofx', bytes: statement(rows, { balance: '1137.10' }) }]);
});
afterAll(() => program.remove());

test('read prints the rows of an OFX', async () => {
  const { accounts } = JSON.parse((await program.run(['read', 'extrato.ofx'])).stdout);
  expect(accounts[0].rows).toMatchObject([
    { date: '2026-03-02', amount: '150.00', memo: 'TED RECEBIDA' },
    { date: '2026-03-03', amount: '-12.90', memo: 'TARIFA' },
  ]);
});

test('import creates the account of a statement only when asked, and then knows it', async () => {
  expect(await program.run(['import', 'extrato.ofx'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('--create-accounts'),
  });
  expect(await program.run(['import', 'extrato.ofx', '--create-accounts'])).toMatchObject({ code: 0 });
  expect(await program.run(['import', 'extrato.ofx'])).toMatchObject({ code: 0 });
  expect(await program.run(['check'])).toMatchObject({ code: 0 });
});
