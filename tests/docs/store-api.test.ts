import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { allRoutes } from '@webgestor/app/server';
import { expect, onTestFinished, test } from 'vitest';
import { startNetwork } from '../support/index.ts';

const PAGE = readFileSync(new URL('../../docs/store-api.md', import.meta.url), 'utf8');
const hasCurl = spawnSync('sh', ['-c', 'curl --version']).status === 0;

test.runIf(hasCurl)("the vendor's page gets from a key to a first sale, with the answers that it shows", async () => {
  const network = await startNetwork({ moreRoutes: [] });
  const origin = await network.server.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => network.server.close());
  const env = { PATH: process.env.PATH, api: `${origin}/webgestor/api`, key: (await network.till(1)).key };

  const examples = [...PAGE.matchAll(/```sh\n(curl [^`]+)```\s+```json\n([^`]+)```/g)];
  expect(examples).toHaveLength(PAGE.match(/^curl /gm).length);
  for (const [, command, answer] of examples) {
    const { stdout } = await promisify(execFile)('sh', ['-c', command], { env });
    expect(JSON.parse(stdout), command).toMatchObject(JSON.parse(answer));
  }
  expect(await network.books()).toMatchObject({ sales: 1, salesAmount: '18.00' });
});

test('it names every push', () => {
  const pushes = allRoutes().filter(({ endpoint }) => endpoint.access === 'storeKey' && endpoint.method === 'POST');
  expect(pushes.map(({ endpoint }) => endpoint.path).filter((path) => !PAGE.includes(path))).toEqual([]);
});
