import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Database } from '../database.ts';
import { embeddedDatabase, type Engine } from './dialect.ts';
import { lockFolder } from './folder-lock.ts';

type Result = Awaited<ReturnType<Engine['query']>>;
export type WorkerRequest = { text: string; parameters: unknown[] } | 'close';
export type WorkerReply = { result: Result } | { error: { message: string; code?: string } };

export async function openEmbedded(folder: string): Promise<Database> {
  const unlock = await lockFolder(folder);
  // The build puts the worker's bundle beside this one. A folder only opens in the PGlite release that made it.
  const worker = new Worker(new URL('./database-worker.js', import.meta.url), {
    workerData: join(folder, 'pglite-0.6'),
  });

  // The driver sends one request at a time, so the next message is always its answer.
  async function ask(request: WorkerRequest): Promise<Result> {
    worker.postMessage(request);
    const [reply] = (await once(worker, 'message')) as [WorkerReply];
    if ('error' in reply) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
    return reply.result;
  }

  return embeddedDatabase({
    query: (text, parameters) => ask({ text, parameters }),
    async close() {
      await ask('close');
      await worker.terminate();
      unlock();
    },
  });
}
