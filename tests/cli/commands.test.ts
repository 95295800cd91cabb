import { setTimeout as pause } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ADMINISTRATOR, cancellation, invoice, item, receipt, STRANGER, xmlFile } from '../support/documents.ts';
import { install, SETUP } from '../support/installation.ts';

const totalsOf = async (program) => JSON.parse((await program.run(['check', '--json'])).stdout);

describe('one installation, from nothing to checked books', () => {
  let program;
  beforeAll(async () => ((program = await install()), undefined));
  afterAll(() => program.remove());

  const sold = receipt(1, [item(1, 4, '9.00')]);
  const undone = receipt(2, [item(1, 1, '9.00')]);
  const bought = invoice(7, [item(1, 10, '5.00')], {
    instalments: [
      { dueDate: '2026-03-20', amount: '30.00' },
      { dueDate: '2026-04-20', amount: '20.00' },
    ],
  });

  test('read prints a document without a database, and names what is wrong with a bad one', async () => {
    const [good, bad] = program.write([bought, xmlFile('cortado.xml', bought.xml.slice(0, 900))], 'avulsos');
    expect(JSON.parse((await program.run(['read', good])).stdout)).toMatchObject({
      kind: 'nfe',
      key: bought.key,
      total: '50.00',
      computedTotal: '50.00',
    });
    expect(await program.run(['read', bad])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('cortado antes do fim'),
    });
  });

  test('mistakes on the command line are explained in Portuguese', async () => {
    expect((await program.run(['setup'])).stderr).toContain("Falta a opção '--network <nome>'");
    expect((await program.run(SETUP.with(6, '11222333000100'))).stderr).toContain('CNPJ válido');
    expect((await program.run(SETUP, { WEBGESTOR_PASSWORD: 'curta' })).stderr).toContain('de 8 a 128 caracteres');
    expect((await program.run(['serve'], { PORT: 'abc' })).stderr).toContain('variável PORT');
    expect(await program.run(['check'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Ainda não existe uma rede'),
    });
  });

  test('setup works once', async () => {
    await program.setUp();
    expect(await program.run(SETUP)).toMatchObject({ code: 1, stderr: expect.stringContaining('já tem uma rede') });
  });

  test('a dry run reports what would happen and keeps nothing', async () => {
    program.write(
      [
        bought,
        { name: 'março/cupons.zip', bytes: zipSync({ 'a.xml': sold.bytes, 'b.xml': undone.bytes }) },
        cancellation(undone),
      ],
      'xml',
    );
    const { code, stdout } = await program.run(['import', 'xml', '--launch', '--dry-run']);
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining('Carregados: 4. Já existiam: 0. Recusados: 0. Simulação'),
    ]);
    expect((await totalsOf(program)).totals).toMatchObject({ sales: 0, invoices: 0 });
  });

  test('import loads the good files of a folder, and exits 1 for the others', async () => {
    program.write([receipt(3, [item(1, 1, '9.00')], { issuer: STRANGER })], 'xml');
    const { code, stdout } = await program.run([
      'import',
      'xml',
      'sumiu.xml',
      '--launch',
      '--paid-before',
      '01/04/2026',
      '--json',
    ]);
    expect([code, JSON.parse(stdout).totals]).toEqual([1, { carregado: 4, repetido: 0, recusado: 2 }]);
    expect(await totalsOf(program)).toMatchObject({
      ok: true,
      totals: {
        sales: 1,
        invoices: 1,
        salesAmount: '36.00',
        costOfSales: '20.00',
        payablesAmount: '50.00',
        stockQuantity: '6.0000',
        stockValue: '30.00',
      },
    });
  });

  test('user password lets a locked-out administrator in again', async () => {
    const senha = 'outra senha longa';
    expect((await program.run(['user', 'password', '123.456.789-09'])).stderr).toContain(
      'Não há usuário com este CPF.',
    );
    expect((await program.run(['user', 'password', ADMINISTRATOR.cpf], { WEBGESTOR_PASSWORD: senha })).code).toBe(0);
    const server = await program.serve();
    const body = JSON.stringify({ cpf: ADMINISTRATOR.cpf, senha });
    const reply = await fetch(new URL('/webgestor/api/login/login.php', server.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    expect(await reply.json()).toMatchObject({ erro: 'nao', usuario: 'Dona' });
    await server.stop();
    await program.run(['user', 'password', ADMINISTRATOR.cpf]);
  });

  test('with no arguments it serves the network, and its pages carry a fresh nonce', async () => {
    const server = await program.serve([]);
    const page = await fetch(new URL('/', server.url));
    const [, nonce] = /style-src [^;]*'nonce-(\w+)'/.exec(page.headers.get('content-security-policy'));
    expect([page.url, await page.text()]).toEqual([server.url, expect.stringContaining(`nonce="${nonce}"`)]);
    const login = await fetch(new URL('/webgestor/api/login/login.php', server.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(ADMINISTRATOR),
    });
    expect(await login.json()).toMatchObject({ erro: 'nao', rede: 'Rede Modelo' });
    await server.stop();
  });
});

test('an import that is killed half way is completed by running it again', async () => {
  const program = await (await install()).setUp();
  onTestFinished(() => program.remove());
  program.write(
    Array.from({ length: 4000 }, (_, index) => receipt(index + 1, [item(index % 50, 1, '2.50')])),
    'xml',
  );
  const interrupted = program.start(['import', 'xml']);
  await Promise.race([pause(3500), interrupted.exited]);
  await interrupted.stop('SIGKILL');

  expect((await program.run(['import', 'xml'])).code).toBe(0);
  expect(await totalsOf(program)).toMatchObject({
    ok: true,
    totals: { sales: 4000, salesAmount: '10000.00', stockQuantity: '-4000.0000' },
  });
});
