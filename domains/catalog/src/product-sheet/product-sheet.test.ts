import { addProducts, barcode, csv, receipt, item, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { productSheet } from './product-sheet.contract.ts';

let network;
beforeEach(async () => (network = await startNetwork()));

const HEAD = 'EAN;Descrição;Preço;Custo;PMC;Grupo;Laboratório;Código';
const load = (rows, more) => network.api(productSheet.load, { arquivo: csv(HEAD, ...rows), ...more });
const stored = () =>
  network.rows(`
    select produto, prod_prvenda, categoria, fornecedor from produtos join precos_vigentes using (produto_id)
    left join categorias using (categoria_id) left join fornecedores using (fornecedor_id) where filial_id = 1 order by produto_id`);

const ROWS = [`${barcode(1)};Dipirona;6,90;3,10;8,00;genericos;Jatobá;A1`, ';<b>x</b>;2,00;;;Bazar;JATOBA;A2'];

test('a dry run stores nothing, and a second run creates nothing', async () => {
  const rehearsal = await load(ROWS, { simular: true });
  expect(rehearsal).toMatchObject({
    totais: { criado: 2 },
    avisos: ['Categorias novas: Bazar.', 'Fornecedores novos: Jatobá.', expect.stringContaining('ao PMC')],
  });
  expect(await stored()).toEqual([]);

  await load(ROWS);
  expect((await load(ROWS)).totais).toEqual({ criado: 0, alterado: 0, igual: 2, recusado: 0 });
  expect(await stored()).toEqual([
    { produto: 'Dipirona', prod_prvenda: '6.90', categoria: 'Genéricos', fornecedor: 'Jatobá' },
    { produto: '<b>x</b>', prod_prvenda: '2.00', categoria: 'Bazar', fornecedor: 'Jatobá' },
  ]);
});

test('a changed price is shown, stored and recorded, and a blank cell keeps what is there', async () => {
  await load(ROWS);
  expect((await load([`${barcode(1)};Dipirona;7,50;;;;;`])).linhas).toMatchObject([
    { situacao: 'alterado', msg: 'Preço de venda: R$\u00a06,90 → R$\u00a07,50' },
  ]);
  expect((await stored())[0]).toMatchObject({ prod_prvenda: '7.50', categoria: 'Genéricos' });
  expect(await network.rows("select anterior from historico_precos where novo = '7.50'")).toEqual([
    { anterior: '6.90' },
  ]);
});

test('each row is stored or refused with its line, and none is dropped', async () => {
  const { linhas } = await load([
    `${barcode(1)};Caro;9,00;;8,00;;;`,
    `${barcode(2)};Sem preço;;;;;;`,
    `${barcode(3)};Bom;5,00;6,00;;;;`,
    `${barcode(3)};Bom;5,50;;;;;`,
    '7,89E+12;Danificado;1,00;;;;;',
  ]);
  expect(linhas).toMatchObject([
    { linha: 2, situacao: 'recusado', msg: expect.stringContaining('passa do PMC') },
    { linha: 3, situacao: 'recusado', coluna: 'Preço de venda' },
    { linha: 4, situacao: 'criado', msg: 'Atenção: preço abaixo do custo' },
    { linha: 5, situacao: 'recusado', msg: expect.stringContaining('linha 4') },
    { linha: 6, situacao: 'recusado', coluna: 'EAN' },
  ]);
  expect(await stored()).toHaveLength(1);
});

test("the old system's code finds the product on a receipt", async () => {
  await load(ROWS);
  await network.load([receipt(1, [item(9, 1, '2.00', { code: 'A2', barcode: 'SEM GTIN' })])]);
  expect(await network.rows('select produto_id from itens_venda')).toEqual([{ produto_id: 2 }]);
});

test('a cost that arrives later values what was already sold', async () => {
  await addProducts(network, { custo_informado: null });
  await network.load([receipt(1, [item(1, 2, '10.00')])]);
  await load([`${barcode(1)};Produto 1;;3,00;;;;`]);
  expect(await network.books()).toMatchObject({ costOfSales: '6.00' });
});

test('as many statements store three products as three hundred', async () => {
  const counts = [];
  for (const length of [3, 300]) {
    network.statements.length = 0;
    await load(Array.from({ length }, (_, index) => `${barcode(length + index)};Item ${index};1,00;0,50;;;;`));
    counts.push(network.statements.length);
  }
  expect(counts[1]).toBe(counts[0]);
});

test('a sheet without the product column, or over the limit, is refused whole', async () => {
  const send = (arquivo) => network.refusalOf(() => network.api(productSheet.load, { arquivo }));
  expect((await send(csv('EAN;Preço', '1;1,00'))).message).toBe(
    'Não encontrei a coluna Produto. O cabeçalho da planilha tem: EAN, Preço.',
  );
  expect((await send(new Uint8Array(31 * 1024 * 1024))).status).toBe(413);
});
