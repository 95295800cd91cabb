import { needsAttention } from '@webgestor/analytics/contract';
import { beforeEach, expect, test } from 'vitest';
import { march, soldItem, startTreasury } from '@webgestor/testing';
import { payersContract } from './payers.contract.ts';

let clerk;
beforeEach(async () => {
  clerk = await startTreasury();
});

const POPULAR = { farmacia_popular: 'S' };

/** The customer pays R$ 10,00 in cash, and the programme the rest. */
const subsidise = (day, subsidio, more = POPULAR) =>
  clerk.sell(day, '01', '10.00', { item: [soldItem(1, 1, (Number(subsidio) + 10).toFixed(2), { subsidio })], ...more });
const months = async (ver = 'todos') => (await clerk.api(payersContract.list, { ver })).lista;
const lapsing = async () =>
  (await clerk.api(needsAttention, {})).lista.find(({ assunto }) => assunto === 'glosas_a_contestar');

test("subsidies add up by payer, store and month, less a return's share, and fall due by each payer's term", async () => {
  const returned = await subsidise('2026-02-03', '90.00');
  await subsidise('2026-02-27', '40.00');
  await subsidise('2026-02-27', '5.00', { ...POPULAR, store: 2 });
  await subsidise(2, '30.00', { pbm: { programa: 'Vidalink' } });
  await subsidise(3, '20.00', { pbm: { programa: 'VIDALINK' } });
  const item = [{ produto_id: 1, quantidade: '1', valor: '100.00' }];
  await clerk.tills[0].send('returns', {
    numero: 1,
    venda_nota_id: returned,
    data_hora: '2026-02-04T10:00:00',
    item,
    valor_vista: '10.00',
  });
  const { pagador_id } = (await months())[0];
  await clerk.api(payersContract.setTerms, { pagador_id, dias_pagamento: 45, dias_contestacao: null });
  expect(
    (await months()).map((each) => [each.pagador.toUpperCase(), each.referencia, each.esperado, each.vencimento]),
  ).toEqual([
    ['VIDALINK', '03/2026', '50.00', '2026-05-15'],
    ['FARMÁCIA POPULAR', '02/2026', '40.00', march(31)],
    ['FARMÁCIA POPULAR', '02/2026', '5.00', march(31)],
  ]);
  await clerk.books();
});

test('what a payment leaves out is refused, with 90 days to contest, until it is paid or given up', async () => {
  await subsidise('2025-11-10', '1000.00');
  expect([await months('abertos'), (await months())[0].situacao]).toEqual([[], 'anterior']);
  const receive = (dia, valor) => clerk.api(payersContract.receive, { repasse_id: 1, dia, valor });
  expect((await clerk.refusalOf(() => receive('2025-12-20', '9400.00'))).message).toContain(
    'passa do que há em aberto',
  );
  await receive('2025-12-20', '940.00');
  expect(await months('a_contestar')).toMatchObject([
    { recebido: '940.00', glosado: '60.00', contestar_ate: march(20), situacao: 'glosa' },
  ]);
  expect(await lapsing()).toMatchObject({ valor: '60.00', detalhe: 'a contestar até 20/03/2026' });

  await clerk.api(payersContract.contest, { repasse_id: 1, contestado: true });
  expect(await lapsing()).toBeUndefined();
  await receive(march(9), '45.00');
  await clerk.api(payersContract.giveUp, { repasse_id: 1 });
  expect(await months()).toMatchObject([
    { recebido: '985.00', glosado: '15.00', aberto: '0.00', situacao: 'encerrado' },
  ]);
  await clerk.api(payersContract.reverse, { lancamento_id: 3 });
  expect(await months()).toMatchObject([{ aberto: '15.00', situacao: 'contestado' }]);
});

test("one credit of all stores' month settles them by itself", async () => {
  await clerk.openAccount();
  await subsidise('2026-02-10', '300.00');
  await subsidise('2026-02-10', '120.00', { ...POPULAR, store: 2 });
  await clerk.loadOfx([[6, '420.00', 'FUNDO NACIONAL DE SAUDE']]);
  expect((await months()).map(({ situacao }) => situacao)).toEqual(['encerrado', 'encerrado']);
  expect(await clerk.balances()).toEqual({ Banco: '1420.00' });
  await clerk.books();
});
