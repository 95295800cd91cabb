import { invoice, item, openTill, pushedSale, soldItem, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { clientsContract } from '../clients/clients.contract.ts';
import { pointsSheet } from '../sheets/sheets.contract.ts';
import { cardsContract, prizes } from './loyalty.contract.ts';

const cliente_id = 1;

let network, api;
beforeEach(async () => {
  network = await startNetwork();
  api = network.api;
  await api(clientsContract.create, { cliente: 'Amora Exemplo', cli_cartao: '1001' });
});

const balances = async () =>
  (await api(cardsContract.statement, { cliente_id })).lista.map(({ tipo, saldo }) => `${tipo} ${saldo}`).reverse();

test("only loyalty categories earn, and a return takes points back at its sale's rate", async () => {
  await network.load([invoice(1, [item(1, 9, '1.00'), item(2, 9, '1.00')])], { lancar: true });
  await network.rows('update categorias set fidelidade = (categoria_id = 1)');
  await network.rows("update produtos set categoria_id = case when produto = 'PRODUTO 1' then 1 else 2 end");
  await api(cardsContract.setRate, { pontos_por_real: '2' });
  const till = await openTill(network);
  await till.send('sales', pushedSale(1, [soldItem(1, 3, '10.30'), soldItem(2, 1, '50.00')], '80.90', { cliente_id }));
  await api(cardsContract.setRate, { pontos_por_real: '5' });
  const { cod_barras } = soldItem(1, 1, '');
  await till.send('returns', {
    numero: 1,
    venda_nota_id: 1,
    data_hora: '2026-03-10T10:00:00',
    item: [{ cod_barras, quantidade: '1', valor: '10.30' }],
  });

  expect(await balances()).toEqual(['compra 61', 'devolucao 41']);
  expect(await network.books()).toMatchObject({ loyaltyPoints: 41 });
  await network.rows('update pontos set pontos = pontos + 1');
  await expect(network.books()).rejects.toThrow();
});

test('a prize needs points and stock, even when two people redeem at once', async () => {
  const { premio_id } = await api(prizes.create, { premio: 'Garrafa', num_pontos: 100, saldo: 2 });
  const redeem = () => api(cardsContract.redeem, { cliente_id, premio_id });
  expect((await network.refusalOf(redeem)).message).toBe('Pontos que faltam para este prêmio: 100.');
  await api(cardsContract.adjust, { cliente_id, pontos: 150, motivo: 'Aniversário' });
  expect((await Promise.allSettled([redeem(), redeem()])).map(({ status }) => status).sort()).toEqual([
    'fulfilled',
    'rejected',
  ]);
  expect(
    (await network.refusalOf(() => api(cardsContract.adjust, { cliente_id, pontos: -51, motivo: 'Erro' }))).field,
  ).toBe('pontos');

  await api(cardsContract.adjust, { cliente_id, pontos: 200, motivo: 'Campanha' });
  await redeem();
  expect((await network.refusalOf(redeem)).message).toMatch(/estoque|saldo|esgotado/i);
  expect(await balances()).toEqual(['ajuste 150', 'resgate 50', 'ajuste 250', 'resgate 150']);
});

test('a second sheet replaces the imported balance', async () => {
  const load = async (...rows) =>
    (await api(pointsSheet.load, { arquivo: Buffer.from(['Cartão;Saldo', ...rows].join('\n')) })).linhas.map(
      ({ situacao }) => situacao,
    );
  expect(await load('1001;350', '9;1')).toEqual(['criado', 'recusado']);
  expect(await load('1001;350')).toEqual(['igual']);
  expect(await load('1001;300')).toEqual(['alterado']);
  expect((await api(cardsContract.list, {})).lista).toMatchObject([{ pontos: 300 }]);
});
