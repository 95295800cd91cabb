import { startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { notices } from './notifications.contract.ts';
import { notificationsMachine } from './notifications.machine.ts';

test("a notification opens at the side, then as a modal at the server's interval, until it is withdrawn", async () => {
  const { api } = await startNetwork();
  const clock = new SimulatedClock();
  const actor = createActor(notificationsMachine, { input: { api }, clock }).start();
  const stateAfter = async (seconds) => {
    actor.send({ type: 'CLOSE' });
    clock.increment(seconds * 1000);
    return (await waitFor(actor, (snapshot) => !snapshot.matches('asking'))).value;
  };
  expect(await stateAfter(0)).toBe('waiting');

  const notice = { titulo: 'Balanço', mensagem: 'Sábado, às 18 h.', intervalo_notificacao: 300, ativa: true };
  const { notificacao_id } = await api(notices.create, notice);
  await api(notices.create, { ...notice, titulo: 'Rascunho', ativa: false });
  expect(await stateAfter(60)).toBe('atTheSide');
  expect(actor.getSnapshot().context.notice.titulo).toBe('Balanço');
  expect([await stateAfter(299), await stateAfter(1)]).toEqual(['waiting', 'inModal']);

  await api(notices.update, { ...notice, notificacao_id, ativa: false });
  expect(await stateAfter(300)).toBe('waiting');
});
