import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { signInContract } from '@webgestor/access/contract';
import { productSheet } from '@webgestor/catalog/contract';
import { importContract } from '@webgestor/integration/contract';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ADMINISTRATOR, item, receipt } from '../support/documents.ts';
import { SETUP } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { CAN_START_CLUSTER, ownCluster } from './cluster.ts';
import { IS_FULL, LONG } from './depth.ts';
import { booksOf, health, installed, signedIn, uploadOf } from './served.ts';

const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

/** Four callers that each send receipts, and send one again until it is acknowledged. */
function keepSending(api) {
  const load = { acknowledged: 0, failures: [] };
  let [number, isStopping] = [0, false];
  async function caller() {
    while (!isStopping) {
      const upload = uploadOf(receipt((number += 1), [item(1 + (number % 5), 1, '2.00')]));
      await soon(() =>
        api(importContract.load, upload).catch((error) => Promise.reject((load.failures.push(error), error))),
      );
      load.acknowledged += 1;
    }
  }
  const callers = Promise.all([1, 2, 3, 4].map(caller));
  load.more = (count, from = load.acknowledged) => soon(() => expect(load.acknowledged).toBeGreaterThan(from + count));
  load.stop = () => ((isStopping = true), callers);
  return load;
}

/** Sends each request to the next server in turn, and answers 502 for one that is down. */
async function proxyTo(servers) {
  let turn = 0;
  const proxy = createServer((incoming, reply) => {
    const { port } = new URL(servers[(turn += 1) % servers.length].url);
    const { url: path, method, headers } = incoming;
    const onward = request({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.on('error', () => reply.destroy()).pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on('error', () => (reply.headersSent ? reply.destroy() : reply.writeHead(502).end())));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (proxy.closeAllConnections(), void proxy.close()));
  return `http://127.0.0.1:${proxy.address().port}`;
}

describe.runIf(SERVER_URL)('on PostgreSQL', () => {
  test(
    'two servers share sessions, throttles, files and jobs, and one dies under load with nothing lost',
    LONG,
    async () => {
      const program = await (await installed()).setUp();
      const servers = await Promise.all(
        [1, 2].map(() => program.serve(['serve'], { WEBGESTOR_SECRET: 'o mesmo nos dois' })),
      );
      const { api } = await signedIn(await proxyTo(servers));

      const { path } = await api(productSheet.template, {});
      for (const { url } of servers) expect((await fetch(new URL(path, url))).status).toBe(200);
      const guesses = [];
      for (let guess = 0; guess < 9; guess += 1)
        guesses.push(
          (await api(signInContract.signIn, { ...ADMINISTRATOR, senha: 'errada' }).catch((error) => error)).status,
        );
      expect(guesses).toEqual([...Array(8).fill(401), 429]);

      const load = keepSending(api);
      const backups = join(program.folder, 'dados', 'backups');
      await program.sql("update tarefas set proxima_em = now() where nome = 'backup'");
      await soon(() => expect(readdirSync(backups).join()).toMatch(/wgbackup$/));
      await load.more(IS_FULL ? 1000 : 10);
      await servers[0].stop('SIGKILL');
      await load.more(IS_FULL ? 200 : 5);
      await load.stop();
      expect(readdirSync(backups)).toHaveLength(1);
      expect(await booksOf(program)).toMatchObject({ sales: load.acknowledged });
    },
  );

  test.runIf(CAN_START_CLUSTER)(
    'while it restarts under load, callers and health are told, and then all goes on',
    LONG,
    async () => {
      const cluster = await ownCluster();
      onTestFinished(() => cluster.remove());
      const [program, env] = [await installed({ embedded: true }), { DATABASE_URL: cluster.url }];
      await program.run(SETUP, env);
      const { api, origin } = await signedIn((await program.serve(['serve'], env)).url);

      const load = keepSending(api);
      for (let round = 0; round < (IS_FULL ? 10 : 1); round += 1) {
        await load.more(10);
        await cluster.crash();
        expect(await health(origin)).toBe(503);
        await cluster.start();
      }
      await load.more(5);
      await load.stop();
      expect(new Set(load.failures.map(({ message }) => message))).toEqual(
        new Set(['O banco de dados está indisponível no momento. Tente de novo em instantes.']),
      );
      expect(await booksOf(program, env)).toMatchObject({ sales: load.acknowledged });
    },
  );

  test('a server that is told to stop finishes the request that is under way', async () => {
    const program = await (await installed()).setUp();
    const server = await program.serve(['serve'], { WEBGESTOR_LOG: 'info' });
    const { api } = await signedIn(server.url);
    const sending = api(
      importContract.load,
      uploadOf(...Array.from({ length: 300 }, (_, index) => receipt(index + 1, [item(1, 1, '2.00')]))),
    );
    await soon(() => expect(server.stderr).toMatch(/"reqId":"\w+".*importacao/));
    await server.stop();
    expect([(await sending).lista.length, server.child.exitCode]).toEqual([300, 0]);
  });
});
