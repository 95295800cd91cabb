import { startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { storesContract } from '../stores/stores.contract.ts';
import { CALLS_PER_MINUTE, keysContract } from './keys.contract.ts';

let network, till;
beforeEach(async () => {
  network = await startNetwork();
  till = await network.till(2);
});
const beat = () => till.api(keysContract.heartbeat, {});
const branch = async () => (await network.api(storesContract.list, {})).lista[1];

test('a key names its store, and is kept only as a digest', async () => {
  expect(await beat()).toMatchObject({ filial_id: 2, fuso: 'America/Manaus' });
  expect((await network.api(keysContract.read, { filial_id: 2 })).chave.final).toBe(till.key.slice(-4));
  expect(JSON.stringify(await network.rows('select * from chaves_loja, auditoria'))).not.toContain(till.key);
});

test.each(['issue', 'revoke'])('to %s ends the key that there was', async (command) => {
  await network.api(keysContract[command], { filial_id: 2 });
  expect(await network.refusalOf(beat)).toMatchObject({ status: 401, code: 'invalid-key' });
});

test('a pull is one contact, a heartbeat is both, and a revoked store raises no banner', async () => {
  await network.server.inject({ url: '/webgestor/api/loja/alteracoes/precos', headers: { authentication: till.key } });
  expect(await branch()).toMatchObject({ final_integracao: null, final_paralela: network.clock.now });
  network.clock.pass(21);
  expect((await branch()).integracao).toBe('parada');
  await beat();
  expect(await branch()).toMatchObject({ final_integracao: network.clock.now, integracao: 'ok' });
  await network.api(keysContract.revoke, { filial_id: 2 });
  expect((await branch()).integracao).toBe('nunca');
});

test('a store that calls too often waits for the next minute, and holds no other back', async () => {
  await beat();
  await network.rows(`update chamadas_loja set chamadas = ${CALLS_PER_MINUTE - 1}`);
  await beat();
  expect(await network.refusalOf(beat)).toMatchObject({ status: 429 });
  expect(await (await network.till(1)).api(keysContract.heartbeat, {})).toMatchObject({ filial_id: 1 });
  network.clock.pass(1);
  expect(await beat()).toMatchObject({ filial_id: 2 });
});
