import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HEAD_OFFICE, STRANGER, voiding } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { COMPANY, numbered, openPackage } from '../support/month.ts';

let program;
beforeAll(async () => {
  program = await (await install()).setUp();
  await program.run(['store', 'add', '--name', 'Outra', '--cnpj', STRANGER.cnpj, '--uf', STRANGER.uf]);
  program.write([...numbered([1, 5]), voiding(2, 2), ...numbered([9], { issuer: STRANGER })], 'xml');
  expect(await program.run(['import', 'xml'])).toMatchObject({ code: 0 });
});
afterAll(() => program.remove());

const filesIn = (name) => openPackage(readFileSync(join(program.folder, name))).files;

test('read prints what an inutilização voids', async () => {
  expect(JSON.parse((await program.run(['read', 'xml/inutiliza-2.xml'])).stdout)).toMatchObject({
    kind: 'voiding',
    range: { issuerTaxId: HEAD_OFFICE.cnpj, from: 2, to: 2 },
  });
});

test('month packs every company, each in its folder, with no regime typed', async () => {
  const { code, stdout } = await program.run(['month', '2026-03', 'todas.zip', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      files: 4,
      missing: [{ cnpj: HEAD_OFFICE.cnpj, model: '65', series: '1', from: 3, to: 4 }],
      revenue: { plain: '0.00', monophase: '0.00', st: '0.00', both: '30.00' },
      companies: [{ revenue: { both: '20.00' } }, { revenue: { both: '10.00' } }],
    },
  ]);
  expect(Object.keys(filesIn('todas.zip')).filter((name) => name.endsWith('.txt'))).toEqual([
    `${COMPANY}/LEIA-ME.txt`,
    `${STRANGER.cnpj.slice(0, 8)}/LEIA-ME.txt`,
  ]);
});

test('--company packs one', async () => {
  const { stdout } = await program.run(['month', '2026-03', 'uma.zip', '--company', HEAD_OFFICE.cnpj]);
  expect(stdout).toContain('Matriz, NFC-e, série 1: 3 a 4');
  expect(Object.keys(filesIn('uma.zip')).filter((name) => name.endsWith('.xml'))).toHaveLength(3);
});

test.each([
  [['2026-01', 'nada.zip', '--json'], 'Não há documentos em 01/2026'],
  [['03/2026', 'nada.zip'], 'AAAA-MM'],
  [['2026-03', 'sem/nada.zip'], 'Pasta não encontrada'],
  [['2026-03', 'nada.zip', '--company', '99'], 'Nenhuma loja'],
])('month %j says what is wrong, and leaves no file', async (args, cause) => {
  expect(await program.run(['month', ...args])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect(readdirSync(program.folder).filter((name) => name.startsWith('nada'))).toEqual([]);
});
