import { scriptedDialogs, startTreasury, statement } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { reconciliationMachine } from './reconciliation.machine.ts';

let clerk, dialogs, actor;
beforeEach(async () => {
  clerk = await startTreasury();
  dialogs = scriptedDialogs();
  actor = createActor(reconciliationMachine, { input: { api: clerk.api, dialogs } }).start();
});

const RESTING = [
  { reviewing: 'waiting' },
  { reviewing: 'choosing' },
  { importing: 'identifyingAccount' },
  'classifying',
];

async function send(event) {
  actor.send(event);
  return waitFor(actor, (snapshot) => RESTING.some((state) => snapshot.matches(state)));
}

const fileOf = (name, bytes) => ({ name, size: bytes.length, read: () => bytes });

test('a bad file is told and the next goes on, to ask whose its unknown account is', async () => {
  const files = [fileOf('foto.png', Buffer.from('x')), fileOf('banco.ofx', statement([[2, '5.00']]))];
  const asking = await send({ type: 'DROP', files });
  expect([asking.value, dialogs.said]).toEqual([
    { importing: 'identifyingAccount' },
    [expect.stringContaining('foto.png não foi importado')],
  ]);
  const { context } = await send({ type: 'IDENTIFY', accountId: await clerk.openAccount({ numero_conta: null }) });
  expect(context).toMatchObject({ files: [], loaded: [{ novas: 1 }] });
});

test('Enter takes the suggestion only once it is in view, a difference is asked about, and the last match can be undone', async () => {
  await clerk.openAccount();
  for (const day of [2, 3]) await clerk.bill(day, '100.00');
  await clerk.loadOfx([
    [3, '-100.00'],
    [4, '-103.00'],
  ]);
  const [exact, late] = await clerk.bankRows();
  actor.send({ type: 'SELECT', row: exact });
  expect((await send({ type: 'CONFIRM' })).context.marked).toMatchObject([{ origem_id: 2 }]);
  expect((await send({ type: 'CONFIRM' })).context).toMatchObject({ row: null, done: [exact] });

  const { context } = await send({ type: 'SELECT', row: late });
  expect((await send({ type: 'CONFIRM' })).value).toBe('classifying');
  await send({ type: 'BACK' });
  await send({ type: 'TOGGLE', item: context.suggestions[0] });
  dialogs.answers.push(false);
  expect((await send({ type: 'CONFIRM' })).context.marked).toHaveLength(1);
  await send({ type: 'CONFIRM' });
  expect(await clerk.readBill(1)).toMatchObject({ contpag_valorpago: '103.00' });
  expect((await send({ type: 'UNDO', row: late })).context.done).toEqual([exact]);
  expect(await clerk.states()).toEqual(['manual', 'pendente']);
});
