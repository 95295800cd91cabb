import { refusal } from '@webgestor/contract';
import { scriptedDialogs, startBuying } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { withEdits } from './assistant-steps.ts';
import { assistantMachine } from './assistant.machine.ts';

test('typing shows at once and is stored in order, a failed save goes back, and tools wait for both', async () => {
  const shop = await startBuying();
  await shop.analyse();
  const [dialogs, files] = [scriptedDialogs(), []];
  const api = (endpoint, input) =>
    input.novo_valor === 13 ? Promise.reject(refusal('offline', 'Sem rede.')) : shop.api(endpoint, input);
  const actor = createActor(assistantMachine, {
    input: { api, dialogs, download: (path) => files.push(path), scope: { sessao_id: null, filial_id: 0 } },
  }).start();
  const settled = (menu = 'idle') =>
    waitFor(actor, (snapshot) => snapshot.matches({ draft: 'shown', typing: 'stored', menu }));
  const after = (event, menu) => (actor.send(event), settled(menu));
  const shown = ({ stored, edits } = actor.getSnapshot().context) =>
    withEdits(stored, edits).map(({ pedido_qtpedido }) => pedido_qtpedido);
  const type = (produto_id, novo_valor) => actor.send({ type: 'EDIT', edit: { pedido_id: 1, produto_id, novo_valor } });

  expect((await settled('usingTool')).context.tool).toBe('sessions');
  await after({ type: 'CLOSE' });
  await after({ type: 'RUN', task: 'print' });
  await after({ type: 'SCOPE', scope: { sessao_id: 1, filial_id: 0 } });
  await after({ type: 'OPEN', tool: 'analysis' });
  expect(dialogs.said).toEqual([
    'Atenção | Por favor selecione uma sessão!',
    'Atenção | Por favor selecione uma filial!',
  ]);

  await after({ type: 'SCOPE', scope: { sessao_id: 1, filial_id: 1 } });
  type(1, 5);
  type(2, 13);
  type(1, 6);
  expect(shown()).toEqual([6, 13]);
  await after({ type: 'OPEN', tool: 'confirm' }, 'usingTool');
  expect([shown(), await shop.quantities()]).toEqual([[6, 10], { 1: 6, 2: 10 }]);
  expect(dialogs.said.at(-1)).toBe('Erro na atualização da quantidade! | Sem rede. A quantidade anterior foi mantida.');

  await after({ type: 'CLOSE' });
  await after({ type: 'RUN', task: 'sheet' });
  expect(files).toEqual([expect.stringMatching(/pedido\.xlsx$/)]);
  await after({ type: 'RUN', task: 'erase' });
  expect([shown(), dialogs.said.at(-1)]).toEqual([[], 'Pronto! | Pedido Removido com Sucesso!']);
});
