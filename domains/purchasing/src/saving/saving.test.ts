import { addDays } from '@webgestor/core';
import { invoice, item, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { savingContract } from './saving.contract.ts';
import { verdictOf } from './verdict.ts';

test('a store is replayed once it has 120 days of sales', async () => {
  const network = await startNetwork();
  await network.load([invoice(1, [item(1, 300, '1.00')], { issuedAt: '2025-10-01T08:00:00-03:00' })], { lancar: true });
  const till = await openTill(network, 1);
  const sale = (back) =>
    pushedSale(back, [soldItem(1, 2, '4.00')], '8.00', { venda_data_hora: `${addDays('2026-03-10', -back)}T10:00:00` });
  const replay = () => network.api(savingContract.replay, { filial_id: 1, dias: 15 });
  expect(await replay()).toEqual({ dias_de_vendas: 0, simulacao: null });
  await till.send('sales', ...Array.from({ length: 119 }, (_, index) => sale(index + 1)));
  expect(await replay()).toEqual({ dias_de_vendas: 119, simulacao: null });

  await till.send('sales', sale(120));
  const { simulacao } = await replay();
  // The plain method's 30 units last 15 days, and the next take 2 to come. Its days end with 28 to 0, 0, 0 and 28 to 4.
  expect(simulacao).toMatchObject({
    dataI: '2026-02-08',
    dataF: '2026-03-09',
    produtos: 1,
    vendas: '240.00',
    media: { estoque: '13.93', perdido: '16.00' },
    estatistico: { perdido: '0.00' },
  });
});

test.each([
  ['1000.00', 'o método estatístico precisa de R$ 100,00 a menos'],
  ['905.00', 'quase o mesmo estoque'],
  ['800.00', 'a média simples foi melhor: para vender o mesmo, precisa de R$ 100,00 a menos'],
  [null, 'perde mais vendas'],
])('the verdict on our 900.00 against %s says so', (estoque_equivalente, text) => {
  expect(verdictOf({ estatistico: { estoque: '900.00' }, estoque_equivalente }).replaceAll(/\s/g, ' ')).toContain(text);
});
