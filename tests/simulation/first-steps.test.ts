import { firstSteps } from '@webgestor/analytics/contract';
import { stockSheet } from '@webgestor/inventory/contract';
import { barcode, csv, item, march, startAccounting, startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';

/** The steps still to do, each with those who lack it. */
const left = async ({ api }) =>
  (await api(firstSteps, {})).lista
    .filter(({ feito }) => !feito)
    .map(({ acao, faltam }) => [acao, ...faltam].join(': '));

test('a new network of two stores has all but the first step to do', async () => {
  const { lista, de_outros } = await (await startNetwork()).api(firstSteps, {});
  expect([lista.map(({ feito }) => feito), de_outros]).toEqual([[true, ...Array(11).fill(false)], 0]);
});

test('an invoice and a receipt do not make a network ready, and each step ends when its cause does', async () => {
  const owner = await startAccounting();
  await owner.buy(
    march(2),
    [1, 2, 3].map((product) => item(product, 10, '6.00')),
  );
  await owner.sell(3, '03', '100.00');
  expect(await left(owner)).toEqual([
    'Informar estoque: Matriz: Filial Manaus',
    'Importar cupons: Filial Manaus',
    'Conectar loja: Filial Manaus',
    'Importar lista',
    'Lançar contas',
    'Informar taxas',
    'Importar OFX',
    expect.stringMatching(/^Informar regime: ./),
    expect.stringMatching(/^Informar receita: ./),
  ]);

  await owner.count(1, '9');
  await owner.api(stockSheet.load, {
    filial_id: 2,
    data: march(1),
    arquivo: csv('EAN;Estoque;Custo', `${barcode(1)};5;6,00`),
  });
  await owner.sell(3, '01', '10.00', { store: 2 });
  await owner.bill(20, '500.00');
  await owner.setFee('debito', '1', 1);
  await owner.openAccount();
  await owner.loadOfx([[3, '-1.00']]);
  await owner.setRegime();
  expect(await left(owner)).toEqual([
    'Informar estoque: Matriz',
    'Importar lista',
    'Informar taxas: Matriz',
    expect.stringMatching(/^Informar receita: ./),
  ]);

  await owner.count(2, '10');
  await owner.setFee('credito', '3', 30);
  await owner.typeRevenues('2025-01', '2026-02', '50000.00');
  expect(await left(owner)).toEqual(['Importar lista']);
});

test('a user is told of the steps whose screens they open, and gets a link to those that they may do', async () => {
  const { api } = await (await startNetwork()).userWith(['TabelaCmed']);
  expect(await api(firstSteps, {})).toMatchObject({ lista: [{ acao: 'Importar lista', path: null }], de_outros: 11 });
});

test('a store that opened empty has no opening stock to give, once 90 days of sales took nothing below zero', async () => {
  const owner = await startAccounting();
  const lacking = async () => (await left(owner))[0];
  await owner.buy('2025-11-01', [item(1, 1, '6.00'), item(3, 1, '6.00')]);
  await owner.ringUp('2025-12-11', [item(1, 1, '10.00')]);
  expect(await lacking()).toBe('Informar estoque: Matriz: Filial Manaus');
  await owner.ringUp('2025-12-09', [item(3, 1, '10.00')]);
  expect(await lacking()).toBe('Informar estoque: Filial Manaus');
  await owner.ringUp(march(2), [item(2, 1, '10.00')]);
  expect(await lacking()).toBe('Informar estoque: Matriz: Filial Manaus');
});

test("a branch's manager is not told that the company has a regime when it has none", async () => {
  const manager = await (await startNetwork()).userWith('Gerente', [2]);
  expect((await left(manager)).join()).toMatch(/Informar regime.*Informar receita/);
});
