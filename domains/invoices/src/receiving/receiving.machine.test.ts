import { refusal } from '@webgestor/contract';
import { barcode, invoice, item, receiver, scriptedDialogs, startLaunching } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { receivingMachine, RETRY_MS } from './receiving.machine.ts';

const bought = invoice(1, [item(1, 10, '5.00')]);
const LISTENING = { counting: 'listening' };

let network, clerk, one, kept;
beforeEach(async () => {
  network = await startLaunching();
  clerk = receiver(network);
  await network.history(bought);
  one = await clerk.open(bought.key);
  kept = [];
});

async function start({ api = network.api, dialogs = scriptedDialogs() } = {}) {
  const clock = new SimulatedClock();
  const input = { ...one, api, dialogs, waiting: kept, keep: (waiting) => (kept = waiting) };
  const actor = createActor(receivingMachine, { input, clock }).start();
  const until = async (state) => (await waitFor(actor, (snapshot) => snapshot.matches(state))).context;
  await until(LISTENING);
  return {
    actor,
    clock,
    until,
    read: (...codes) => codes.forEach((codigo) => actor.send({ type: 'READ', codigo })),
    step: (name, more) => actor.send({ type: 'STEP', step: { name, ...more } }),
  };
}

test('readings that outrun the network all count, the end waits for them, and a double click concludes once', async () => {
  const { read, step, until } = await start();
  read(...Array(8).fill(barcode(1)), '555');
  step('end');
  const { receiving, refused } = await until(LISTENING);
  expect([receiving.unidades, refused, kept]).toEqual(['8', ['555 não é o código de barras de um produto.'], []]);

  step('unscan', { leitura: receiving.leituras[0].leitura });
  await until(LISTENING);
  step('end');
  await until('reviewing');
  step('conclude', { devolve_sobras: false });
  step('conclude', { devolve_sobras: false });
  expect((await until('closed')).receiving.resultado.valor).toBe('15.00');
  expect(await network.shelf()).toEqual(['1 7 35.00']);
});

test('a reading whose answer was lost is sent again, after a reload too, and counts once', async () => {
  let lost = 0;
  async function losingAnswers(endpoint, input) {
    const answer = await network.api(endpoint, input);
    if (!input.leituras) return answer;
    lost += 1;
    throw refusal('offline', 'Sem conexão.');
  }
  const { actor, clock, read, until } = await start({ api: losingAnswers });
  read(barcode(1), barcode(1));
  await until({ counting: 'waitingToRetry' });
  clock.increment(RETRY_MS);
  await until({ counting: 'waitingToRetry' });
  read(barcode(1));
  actor.stop();
  expect([lost, kept.length]).toEqual([2, 3]);

  expect([(await (await start()).until(LISTENING)).receiving.unidades, kept]).toEqual(['3', []]);
});

test('readings made after another device ended the count wait until it is resumed', async () => {
  const { read, step, until } = await start();
  await clerk.scan(barcode(1));
  await clerk.step('end');
  read(barcode(1));
  expect((await until('reviewing')).waiting).toHaveLength(1);
  step('resume');
  expect((await until(LISTENING)).receiving.unidades).toBe('2');
});

test('discarding asks first', async () => {
  const { step, until } = await start({ dialogs: scriptedDialogs(false, true) });
  step('discard');
  expect((await until(LISTENING)).receiving.situacao).toBe('aberta');
  step('discard');
  expect((await until('closed')).receiving.situacao).toBe('cancelada');
});

test('a reading after the end holds back the conclusion, until it is left out', async () => {
  const { actor, read, step, until } = await start();
  read(barcode(1));
  await until(LISTENING);
  step('end');
  await until('reviewing');
  read(barcode(1));
  step('conclude', { devolve_sobras: false });
  expect([actor.getSnapshot().value, kept.length]).toEqual(['reviewing', 1]);
  actor.send({ type: 'DROP_WAITING' });
  step('conclude', { devolve_sobras: false });
  expect([(await until('closed')).receiving.unidades, kept]).toEqual(['1', []]);
});
