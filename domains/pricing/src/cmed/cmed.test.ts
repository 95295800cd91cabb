import { existsSync, readFileSync } from 'node:fs';
import { lookUpRegistry, productSheet } from '@webgestor/catalog/contract';
import { STATES } from '@webgestor/core';
import { addProducts, barcode, BRANCH, csv, invoice, item, startNetwork, workbook } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { repricingContract } from '../repricing/repricing.contract.ts';
import { cmedSheet } from './cmed-sheet.contract.ts';
import { cmedContract } from './cmed.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, { prod_prvenda: '18.00', registro_ms: '1000000000002' }, {});
});

const HEAD =
  'PRODUTO;REGISTRO;EAN 1;EAN 2;TIPO DE PRODUTO (STATUS DO PRODUTO);ICMS 0%;PMC 0 %;PMC 12 %;PMC 18 %;PMC 20 %;PMC 20 %  ALC';
const row = (product, pmc, { registro = '', tipo = 'Novo', exempt = 'Não' } = {}) =>
  `M${product};${registro};    -     ;${barcode(product)};${tipo};${exempt};7,00;8,00;${pmc};20,00*;19,00`;
const load = (rows, more) => network.api(cmedSheet.load, { arquivo: csv(HEAD, ...rows), ...more });
const ceilings = async () =>
  (await network.rows('select pmc from precos_vigentes order by produto_id, filial_id')).map(({ pmc }) => pmc);
const compare = (situacao) => network.api(cmedContract.compare, { filial_id: 1, situacao });

test("each store's ceiling is at its own rate, its generics' or none, per selling unit", async () => {
  await network.rows('update produtos set hospitalar = 3 where produto_id = 1');
  await load([row(1, '17,00'), row(2, '18,00', { tipo: 'Genérico' }), row(3, '18,00', { exempt: 'Sim' })]);
  expect(await ceilings()).toEqual(['5.66', '6.66', '8.00', '20.00', '7.00', '7.00']);
  await network.api(cmedContract.saveRates, { filial_id: 2, aliquota: '20', aliquota_generico: '20', alc: true });
  expect((await ceilings())[3]).toBe('19.00');
});

test("a repeated barcode takes the product's registration, else the lowest price, and is flagged", async () => {
  await load([row(1, '12,00'), row(1, '11,00'), row(2, '18,50'), row(2, '19,00', { registro: '1000000000002' })]);
  expect((await compare('todos')).lista).toMatchObject([
    { pmc: '11.00', ambiguo: true },
    { pmc: '19.00', ambiguo: false },
  ]);
});

test('prices follow a new list down and up, as repricings that can be undone, and a jump waits', async () => {
  await load([row(1, '10,00'), row(2, '20,00'), row(3, '10,00')]);
  network.clock.pass(1);
  expect((await load([row(1, '9,50'), row(2, '21,00'), row(3, '100,00')])).totais.alterado).toBe(3);
  expect(await compare('subir')).toMatchObject({
    totais: { acima: 1, subir: 1, retido: 1, mudou: 2, todos: 3 },
    lista: [{ anterior: '20.00', pmc: '21.00', sugerido: '18.90' }],
  });

  for (const situacao of ['acima', 'subir']) await network.api(cmedContract.apply, { filial_id: 1, situacao });
  expect((await compare('todos')).lista.map(({ prod_prvenda, pmc }) => `${prod_prvenda} ${pmc}`)).toEqual([
    '9.50 9.50',
    '18.90 21.00',
    '10.00 10.00',
  ]);
  await network.api(repricingContract.undo, { cab_precificacao_id: 2 });
  await network.api(cmedContract.accept, { filial_id: 1 });
  expect((await compare('subir')).lista).toMatchObject([{ prod_prvenda: '18.00' }, { pmc: '100.00' }]);
});

test('a list that is older than a typed ceiling does not replace it', async () => {
  await network.rows("update produtos set pmc = 12, pmc_em = '2026-03-05' where produto_id = 1");
  const arquivo = workbook(
    [
      ['Secretaria Executiva - CMED'],
      ['Publicada em 01/03/2026 19h30min.'],
      ['PRINCÍPIO ATIVO', 'EAN', 'PRODUTO', 'PMC 18%'],
      ['X', barcode(1), 'M1', '11,00'],
      ['Y', Number(barcode(2)), 'M2', 19.5],
    ],
    'biff8',
  );
  expect((await network.api(cmedSheet.load, { arquivo })).avisos).toEqual(['Lista de 01/03/2026.']);
  expect(await ceilings()).toEqual(['12.00', '12.00', '19.50', null, null, null]);
});

test("a product that is registered after the list, or gets another pack size, has each store's ceiling at once", async () => {
  await load([row(4, '18,00')]);
  const save = async (method, produto) => {
    const payload = {
      dados: {
        produto: {
          ...produto,
          produto: 'Novo',
          cod_barras: barcode(4),
          prod_unidade: 'UN',
          categoria_id: 2,
          fornecedor_id: 1,
          padrao_comissao_id: 1,
          cod_tributacao: 1,
          prod_prcompra: '1.00',
          prod_prvenda: '1.50',
        },
      },
    };
    const url = '/webgestor/api/cadastros/produtos/gravaProduto';
    await network.server.inject({ method, url, payload, headers: { authentication: network.token } });
    return (await ceilings()).slice(6);
  };
  network.clock.pass(1);
  expect(await save('PUT', { pmc: '18.00' })).toEqual(['18.00', '20.00']);
  expect(await save('POST', { produto_id: 4, hospitalar: '10' })).toEqual(['1.80', '2.00']);
});

test('a damaged cell is listed and left out, and the rest of its row loads', async () => {
  const { linhas, totais } = await load([row(1, '11,00', { registro: '1,7056E+12' }), row(2, '12/05/2026')]);
  expect(totais).toMatchObject({ criado: 2, recusado: 0 });
  expect(linhas.map(({ msg }) => msg)).toEqual([
    expect.stringContaining('REGISTRO'),
    expect.stringContaining('PMC 18 %'),
  ]);
  expect((await ceilings()).slice(0, 4)).toEqual(['11.00', '20.00', null, '20.00']);
});

test("the government's list is named as the wrong one", async () => {
  const attempt = () =>
    network.api(cmedSheet.load, { arquivo: csv('PRODUTO;EAN 1;PMVG 18 %', `M;${barcode(1)};1,00`) });
  expect((await network.refusalOf(attempt)).message).toContain('A de compras públicas (PMVG) não serve');
});

const OFFICIAL = `${process.env.WEBGESTOR_CORPUS}/cmed/cmed_pmc_2026_excerpt.csv`;

test.runIf(existsSync(OFFICIAL))('the official list loads whole, and fills the product form', async () => {
  expect((await network.api(cmedSheet.load, { arquivo: readFileSync(OFFICIAL) })).totais).toEqual({
    criado: 22,
    alterado: 0,
    igual: 0,
    recusado: 0,
  });
  expect((await network.api(lookUpRegistry, { funcao: 'infoProd', ean: '7891106000956' })).lista).toMatchObject([
    { produto: 'BAYCUTEN N', laboratorio: 'BAYER S.A.', registroms: '1705600230032', prod_lista: '-', pmc: '50.28' },
  ]);
});

test('a store that does not exist has no comparison', async () => {
  await expect(network.api(cmedContract.compare, { filial_id: 99 })).rejects.toMatchObject({ status: 404 });
});

test('a price that carries a date format costs only its cell', async () => {
  const arquivo = workbook([
    ['PRODUTO', 'EAN 1', 'PF 18%', 'PMC 18%', 'PMC 20%'],
    ['M1', barcode(1), { t: 'n', v: 1_045_481, z: 'mmm/yy' }, { t: 'n', v: 1_045_481, z: 'mmm/yy' }, 12],
    ['M2', barcode(2), 1, 19.5, 20],
  ]);
  expect((await network.api(cmedSheet.load, { arquivo })).totais).toMatchObject({ criado: 2, recusado: 0 });
  expect((await ceilings()).slice(0, 4)).toEqual([null, '12.00', '19.50', '20.00']);
});

test('products that a sheet registers or repacks after the list have its ceilings', async () => {
  await load([row(1, '18,00'), row(4, '18,00')]);
  const arquivo = csv(
    'EAN;Produto;Preço;Embalagem hospitalar',
    `${barcode(1)};Produto 1;;2`,
    `${barcode(4)};Novo;5,00;`,
  );
  await network.api(productSheet.load, { arquivo });
  expect(await ceilings()).toEqual(['9.00', '10.00', null, null, null, null, '18.00', '20.00']);
});

test('a store that has chosen no rates has those of its state', async () => {
  const rates = {};
  for (const { uf } of STATES) {
    await network.rows(`update filiais set estado = '${uf}' where filial_id = 1`);
    const { aliquota, aliquota_generico } = (await compare('todos')).aliquotas;
    const key = aliquota === aliquota_generico ? aliquota : `${aliquota}/${aliquota_generico}`;
    rates[key] = `${rates[key] ?? ''} ${uf}`.trim();
  }
  expect(rates).toEqual({
    17: 'ES MS MT RS SC',
    18: 'AP',
    '18/12': 'MG SP',
    19: 'AC GO PA SE',
    19.5: 'PR RO',
    20: 'AM CE DF PB RN RR TO',
    20.5: 'AL BA PE',
    22: 'RJ',
    22.5: 'PI',
    23: 'MA',
  });
});

test("an invoice's ceiling replaces the list's only in its own state", async () => {
  await load([row(1, '18,00')], { data: '2026-02-01' });
  await network.load([invoice(1, [item(1, 1, '5.00', { pmc: '21.00' })], { recipient: BRANCH })], { lancar: true });
  expect((await ceilings()).slice(0, 2)).toEqual(['18.00', '21.00']);
});

test('across the chain, followers rise with their central and get no price of their own', async () => {
  const list = (low, high) =>
    network.api(cmedSheet.load, { arquivo: csv('PRODUTO;EAN 1;PMC 18 %;PMC 20 %', `M;${barcode(2)};${low};${high}`) });
  await list('20,00', '20,00');
  network.clock.pass(1);
  await list('22,00', '22,00');
  await network.api(cmedContract.apply, { situacao: 'subir' });
  expect(
    await network.rows('select prod_prvenda, herdado from precos_vigentes where produto_id = 2 order by filial_id'),
  ).toEqual([
    { prod_prvenda: '19.80', herdado: false },
    { prod_prvenda: '19.80', herdado: true },
  ]);
});
