import { read, utils } from '@e965/xlsx';
import { exportList, fileEndpoint, SIGNED_IN } from '@webgestor/contract';
import { BRANCH, startNetwork } from '@webgestor/testing';
import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { handleFile } from './files.server.ts';
import { MAX_PDF_ROWS, pdfTable } from './pdf.ts';
import { writeSheet } from './write-sheet.ts';

const table = {
  columns: [
    { field: 'codigo', title: 'Código de barras', kind: 'code' },
    { field: 'nome', title: 'Produto', kind: 'text' },
    { field: 'preco', title: 'Preço', kind: 'money' },
    { field: 'dia', title: 'Validade', kind: 'date' },
    { field: 'ativo', title: 'Ativo', kind: 'flag' },
  ],
  rows: [
    { codigo: '0789000000012', nome: '=1+1', preco: '1234.50', dia: '2027-01-31', ativo: true },
    { codigo: 7, nome: '<b>x</b>; "é"', preco: '-0.10', dia: null, ativo: 'N' },
  ],
  totals: { preco: '1234.40' },
};

const printing = fileEndpoint({
  path: 'teste/pdf',
  summary: '',
  access: SIGNED_IN,
  input: z.object({ linhas: z.int() }),
});
const print = handleFile(printing, ({ linhas }) => ({
  name: 'Preços / Março',
  pdf: { title: 'Preços', content: pdfTable({ ...table, rows: Array(linhas).fill(table.rows[0]) }) },
}));

let network;
beforeEach(async () => (network = await startNetwork({ moreRoutes: [print] })));

const fetched = ({ path }) => network.server.inject(path);

test('a CSV opens in Brazilian Excel, and no text becomes a formula or a number', async () => {
  expect(
    Buffer.from(await writeSheet({ table, format: 'csv' }))
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\uFEFFCódigo de barras;Produto;Preço;Validade;Ativo',
    '"\t0789000000012";"\t=1+1";1234,50;31/01/2027;Sim',
    '7;"<b>x</b>; ""é""";-0,10;;Não',
    'Total;;1234,40;;',
    '',
  ]);
});

test('an xlsx holds figures as numbers, days as dates and the rest as text', async () => {
  const bytes = await writeSheet({ table, format: 'xlsx' });
  expect(utils.sheet_to_json(read(bytes).Sheets.Dados, { header: 1, defval: null }).slice(1)).toEqual([
    ['0789000000012', '=1+1', 1234.5, 46418, 'Sim'],
    [7, '<b>x</b>; "é"', -0.1, null, 'Não'],
    ['Total', null, 1234.4, null, null],
  ]);
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
});

test("a file's path needs no token, cannot be guessed from another, stays out of the log and lasts minutes", async () => {
  const file = await network.api(printing, { linhas: 80 });
  expect(file.path).toMatch(/^\/webgestor\/api\/arquivos\/[\w-]{43}\/precos-marco\.pdf$/);
  const reply = await fetched(file);
  expect([reply.headers['content-type'], reply.body.slice(0, 4)]).toEqual(['application/pdf', '%PDF']);
  expect(reply.headers['content-security-policy']).toBe("frame-ancestors 'self'");
  expect(network.logs.join()).not.toContain(file.path);
  expect((await fetched({ path: file.path.replace('arquivos/', 'arquivos/x') })).statusCode).toBe(404);
  network.clock.pass(10);
  expect((await fetched(file)).json().msg).toBe('Este arquivo expirou. Gere-o de novo.');
});

test('a table too long for a PDF says so, and points to the sheet', async () => {
  const { message } = await network.refusalOf(() => network.api(printing, { linhas: MAX_PDF_ROWS + 1 }));
  expect(message).toBe('São 5.001 linhas, e um PDF comporta até 5.000. Exporte a planilha ou use mais filtros.');
});

const exporting = (caminho, colunas, more) => ({
  rota: { metodo: 'GET', caminho },
  form: {},
  titulo: 'Lista',
  colunas: colunas.map((campo) => ({ campo, titulo: campo, tipo: 'text' })),
  formato: 'csv',
  ...more,
});
const linesOf = async (file) => (await fetched(file)).body.trim().split('\r\n').slice(1);

test("an export holds only what the list's own call would show to that user", async () => {
  const { api } = await network.userWith('Consulta', [2]);
  const stores = exporting('cadastros/lojas/', ['filial_id']);
  expect(await linesOf(await network.api(exportList, stores))).toEqual(['1', '2']);
  expect(await linesOf(await api(exportList, stores))).toEqual(['2']);
  expect((await network.refusalOf(() => api(exportList, exporting('cadastros/usuarios/', ['cpf'])))).status).toBe(403);
  const command = exporting('', ['msg'], { rota: { metodo: 'POST', caminho: 'cadastros/centrais/gravar.php' } });
  expect((await network.refusalOf(() => network.api(exportList, command))).status).toBe(404);
});

test("an exported list says its period and the user's stores", async () => {
  const { api } = await network.userWith('Gerente', [2]);
  const sales = {
    rota: { metodo: 'POST', caminho: 'vendas/lista/:pagina' },
    form: { pagina: 1, data_inicio: '2026-03-01' },
  };
  const { path } = await api(exportList, exporting('', ['vendedor'], { ...sales, titulo: 'Vendas', formato: 'xlsx' }));
  const { Sheets } = read((await network.server.inject(path)).rawPayload);
  expect(utils.sheet_to_json(Sheets['Período e filtros'], { header: 1 }).flat()).toEqual([
    'Vendas',
    'Desde 01/03/2026',
    `Loja: ${BRANCH.tradeName}`,
  ]);
});

test('an export keeps the rows that a search in the browser left', async () => {
  const request = exporting('cadastros/lojas/', ['filial_id'], { somente: { campo: 'filial_id', valores: ['2'] } });
  expect(await linesOf(await network.api(exportList, request))).toEqual(['2']);
});
