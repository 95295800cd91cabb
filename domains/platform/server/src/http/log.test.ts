import { Readable } from 'node:stream';
import { downloadEndpoint, endpoint, refusal, SIGNED_IN } from '@webgestor/contract';
import { startNetwork } from '@webgestor/testing';
import { sql } from 'kysely';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { handleDownload, handleInSteps } from './route.ts';

const CPF = '30040050082';
const NAME = 'Amora';
const BOTH = `${NAME} ${CPF}`;

const FAULTS = {
  cast: ({ runtime }) => sql`select ${BOTH}::text::integer`.execute(runtime.database),
  duplicate: ({ runtime }) => sql`insert into migracoes values (${BOTH}), (${BOTH})`.execute(runtime.database),
  parser: () => JSON.parse(BOTH),
  lines: () => Promise.reject(new Error(`x\n    at ${BOTH}:1:1`, { cause: new Error(BOTH) })),
  text: () => Promise.reject(BOTH),
  background: ({ report }) => report(refusal('no-client', BOTH)),
};

const faulty = handleInSteps(
  endpoint({
    method: 'GET',
    path: 'prova',
    summary: 'Probe',
    kind: 'query',
    access: SIGNED_IN,
    input: z.object({ falha: z.string() }),
    output: z.object({}),
  }),
  async ({ falha }, call) => (await FAULTS[falha](call), {}),
);

const brokenDownload = handleDownload(downloadEndpoint('prova/:token/:nome', 'Probe'), async () => ({
  name: 'a.csv',
  body: new Readable({ read: () => expect.unreachable(BOTH) }),
}));

let network;
beforeAll(async () => {
  network = await startNetwork({ moreRoutes: [faulty, brokenDownload] });
});
beforeEach(() => void (network.logs.length = 0));

const call = (url, { headers, ...more } = {}) =>
  network.server.inject({
    url: url.startsWith('/') ? url : `/webgestor/api/${url}`,
    headers: { authentication: network.token, ...headers },
    ...more,
  });
const logged = () => network.logs.map((line) => JSON.parse(line));
const leaks = () => network.logs.filter((line) => line.includes(CPF) || line.includes(NAME));

test('a request is logged by its route, and nothing that its caller wrote is', async () => {
  const { key } = await network.till();
  await call(`loja/clientes/credito?cli_cpf=${CPF}`, { headers: { authentication: key }, remoteAddress: '192.0.2.7' });
  await call(`arquivos/${CPF}/${NAME}.pdf`);
  expect(logged().flatMap(({ req }) => req ?? [])).toEqual([
    { method: 'GET', url: '/webgestor/api/loja/clientes/credito', remoteAddress: '192.0.2.7' },
    { method: 'GET', url: '/webgestor/api/arquivos/:token/:nome' },
  ]);

  for (const url of [`clientes/${CPF}?nome=${NAME}`, `arquivos/${CPF}`, `cotacao/${CPF}`, `/${NAME}`, `/%zz/${CPF}`])
    for (const method of ['GET', 'HEAD', 'POST', 'PROPFIND']) await call(url, { method });
  await call(`saude?${CPF}`, { headers: { host: NAME, 'x-forwarded-for': CPF, 'accept-version': CPF } });
  await call('login/login.php', { method: 'POST', headers: { 'content-type': 'application/json' }, payload: BOTH });
  network.server.log.warn(`Reply was already sent, in the "/clientes?cpf=${CPF}" (GET) route?`);
  expect(logged().length).toBeGreaterThan(40);
  expect(leaks()).toEqual([]);
});

test.each([
  ['cast', /\[22P02\]\n {4}at /],
  ['duplicate', /\[23505\]: duplicate key value violates unique constraint "migracoes_pkey"/],
  ['parser', /^SyntaxError\n.*\n {4}at .*log\.test\.ts/],
  ['lines', /\nCaused by Error\n/],
  ['text', /^A thrown string$/],
  ['background', /^Refusal \[no-client\]\n/],
])('a fault is logged by its kind and place, without the value that it quotes: %s', async (falha, stack) => {
  await call(`prova?falha=${falha}`);
  expect(logged().flatMap((line) => line.stack ?? [])).toEqual([expect.stringMatching(stack)]);
  expect(leaks()).toEqual([]);
});

test.each([{}, { 'accept-encoding': 'gzip' }])('so is a download that breaks off: %o', async (headers) => {
  await call(`prova/${CPF}/${NAME}.csv`, { headers }).catch(() => undefined);
  expect(logged().filter(({ stack }) => stack)).not.toEqual([]);
  expect(leaks()).toEqual([]);
});
