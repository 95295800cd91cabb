import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { threadPool } from './worker-pool.ts';

const WORKER = `export default ({ name, input }) => {
  const kept = [];
  while (name === 'grow') kept.push({ name });
  while (name === 'spin');
  return { result: input };
};`;

function poolWith(limits) {
  const folder = mkdtempSync(join(tmpdir(), 'webgestor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'worker.mjs'), WORKER);
  return threadPool({ worker: pathToFileURL(join(folder, 'worker.mjs')), heapMb: 32, idleMs: 1, ...limits });
}

test('a task that runs out of memory is refused, and the next one runs', async () => {
  const run = poolWith({ taskMs: 100_000 });
  await expect(run('grow')).rejects.toMatchObject({ status: 413, message: expect.stringContaining('grande demais') });
  expect(await run('echo', 7)).toBe(7);
});

test('a task that runs out of time is refused', async () => {
  await expect(poolWith({ taskMs: 300 })('spin')).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining('demora demais'),
  });
});
