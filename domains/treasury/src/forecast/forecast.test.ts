import { beforeEach, expect, test } from 'vitest';
import { march, soldItem, startTreasury } from '@webgestor/testing';
import { forecastCash } from './forecast.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
});

const forecast = (more) => clerk.api(forecastCash, { dias: 40, ...more });
const moving = ({ lista }) =>
  lista
    .filter(({ saldo }) => saldo !== '0.00')
    .map(({ dia, saldo, acumulado }) => `${dia.slice(5)} ${saldo} ${acumulado}`);

test('a credit card is cash in 30 days and after its fee, so R$ 1.500,00 due on the 20th finds only 1.000,00', async () => {
  await clerk.openAccount();
  await clerk.setFee('credito', '3', 30);
  await clerk.sell(4, '03', '2000.00');
  await clerk.bill(20, '1500.00');
  const answer = await forecast();
  // The sale of the 4th falls due on Good Friday. Each Wednesday to come sells the same, and waits its 30 days.
  expect(moving(answer)).toEqual([
    '03-20 -1500.00 -500.00',
    '04-06 1940.00 1440.00',
    '04-10 1940.00 3380.00',
    '04-17 1940.00 5320.00',
  ]);
  expect(answer).toMatchObject({ falta_em: march(20), inicio: { total: '1000.00' } });
});

test("it starts from the bank's own balance, the safes, and what has moved since the statement", async () => {
  await clerk.openAccount();
  await clerk.openSafe({ saldo_inicial: '50.00' });
  await clerk.loadOfx([[3, '-100.00', 'NÃO CONCILIADO']], { to: march(5), balance: '880.00' });
  await clerk.sell(6, '04', '60.00');
  await clerk.sell(6, '01', '7.00');
  await clerk.bill(9, '25.00', { contpag_datapag: march(9) });
  await clerk.bill(9, '11.00', { contpag_datapag: march(9), conta_financeira_id: 1 });
  expect((await forecast()).inicio).toEqual({
    bancos: '869.00',
    dinheiro: '57.00',
    a_conferir: '35.00',
    total: '961.00',
  });
  // One store has only its own safe.
  expect((await forecast({ filial_id: 1 })).inicio.total).toBe('57.00');
});

test('with no account it starts from zero, an overdue bill falls on today, and a programme pays at the end of the next month', async () => {
  await clerk.bill(2, '30.00');
  await clerk.sell('2026-02-10', '01', '0.00', {
    item: [soldItem(1, 1, '80.00', { subsidio: '80.00' })],
    farmacia_popular: 'S',
  });
  const answer = await forecast();
  expect([answer.inicio, moving(answer)]).toEqual([null, ['03-10 -30.00 -30.00', '03-31 80.00 50.00']]);
});
