import { addProducts, barcode, csv, invoice, item, receipt, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { listOpenings, stockSheet } from './opening-stock.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await addProducts(network, {}, {});
});

const load = (rows, more) =>
  network.api(stockSheet.load, {
    arquivo: csv('EAN;Qtde;Custo médio;Lote;Validade', ...rows),
    filial_id: 1,
    data: '2026-03-05',
    ...more,
  });

test('batches add up at their average cost, and sending them again corrects the count', async () => {
  const rows = [`${barcode(1)};10;3,00;A;31/12/2027`, `${barcode(1)};30;5,00;B;31/01/2028`];
  await load(rows);
  expect((await load(rows)).totais.igual).toBe(2);
  expect(await network.books()).toMatchObject({ stockQuantity: '40.0000', stockValue: '180.00' });

  await load([`${barcode(1)};12;2,00;;`]);
  expect(await network.books()).toMatchObject({ stockQuantity: '12.0000', stockValue: '24.00' });
  expect((await network.api(listOpenings, {})).lista).toMatchObject([
    { data: '2026-03-05', produtos: 1, valor: '24.00' },
    { data: null, produtos: 0 },
  ]);
});

test('an older invoice leaves the count alone, and a later sale starts from it', async () => {
  await load([`${barcode(1)};10;3,00;;`]);
  await network.load([receipt(1, [item(1, 4, '10.00')]), invoice(1, [item(1, 2, '3.00')])], { lancar: true });
  expect(await network.books()).toMatchObject({ stockQuantity: '6.0000', costOfSales: '12.00' });
});

test('an unknown product is refused by its line, and a future day whole', async () => {
  expect((await load([`${barcode(7)};1;1,00;;`, `${barcode(2)};1;1,00;;`])).linhas).toMatchObject([
    { linha: 2, situacao: 'recusado' },
    { situacao: 'criado' },
  ]);
  expect((await network.refusalOf(() => load([`${barcode(1)};1;1,00;;`], { data: '2026-03-11' }))).field).toBe('data');
});

test('a sheet with no day says which day the stock keeps, and that it replaces what a store started with', async () => {
  await load([`${barcode(1)};10;3,00;;`]);
  expect((await load([`${barcode(1)};4;3,00;;`], { data: null, simular: true })).avisos).toEqual([
    'O que já tem estoque inicial em Matriz mantém o seu dia: 05/03/2026.',
    'Atenção: troca o estoque inicial de 1 produto em Matriz. Confira a loja.',
  ]);
});
