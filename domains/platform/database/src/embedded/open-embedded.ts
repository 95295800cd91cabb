import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refusal } from '@webgestor/contract';
import type { Database } from '../database.ts';
import { embeddedDatabase, type Engine } from './dialect.ts';
import { beginsTransaction, endsTransaction, type EngineReply, failureOf, resultOf } from './engine-replies.ts';
import { lockFolder } from './folder-lock.ts';
import { borrowConnection, lendConnection } from './shared-connection.ts';

export type WorkerRequest = { text: string; parameters: unknown[] } | 'close';

/** PostgreSQL's code for a crash, which its callers know as a passing outage. */
const CRASHED = '57P02';

/** Runs PGlite in a thread. After a crash, such as on a full disk, the next statement starts another, which recovers from the log. */
function threadedEngine(folder: string): Engine {
  let worker: Worker | undefined;
  let transaction: 'none' | 'open' | 'lost' = 'none';

  // The driver sends one request at a time, so the next message is always its answer.
  async function ask(request: WorkerRequest): Promise<EngineReply> {
    // The build puts the worker's bundle beside this one.
    worker ??= new Worker(new URL('./database-worker.js', import.meta.url), { workerData: folder }).on(
      'error',
      () => undefined,
    );
    worker.postMessage(request);
    const [reply] = await (once(worker, 'message') as Promise<[EngineReply]>).catch((error: unknown) => [
      { error: { ...failureOf(error).error, fatal: true } },
    ]);
    if ('result' in reply || !reply.error.fatal) return reply;

    await worker.terminate();
    worker = undefined;
    if (transaction === 'open') transaction = 'lost';
    return { error: { message: reply.error.message, code: CRASHED } };
  }

  return {
    async query(text, parameters) {
      // What remains of a transaction that died must not run outside it.
      if (transaction === 'lost') {
        if (text !== 'rollback') return resultOf({ error: { message: 'The transaction was lost', code: CRASHED } });
        transaction = 'none';
        return { rows: [], changed: 0 };
      }
      const result = resultOf(await ask({ text, parameters }));
      if (beginsTransaction(text)) transaction = 'open';
      if (endsTransaction(text)) transaction = 'none';
      return result;
    },
    async close() {
      if (worker) await ask('close');
      await worker?.terminate();
    },
  };
}

/** A `server` lends its connection to commands. A `command` borrows it, where a server holds the folder. `alone` does neither. */
export type FolderUse = 'server' | 'command' | 'alone';

export async function openEmbedded(
  folder: string,
  use: FolderUse = 'alone',
): Promise<{ database: Database; borrowed: boolean }> {
  const lock = await lockFolder(folder);
  if ('holder' in lock) {
    const engine = use === 'command' && (await borrowConnection(lock.holder));
    if (engine) return { database: embeddedDatabase(engine, { upkeep: false }), borrowed: true };
    throw refusal(
      'folder-in-use',
      `A pasta de dados ${folder} está em uso por outro processo do WebGestor. Encerre-o e tente de novo.`,
    );
  }

  // A folder only opens in the PGlite release that made it.
  const engine = threadedEngine(join(folder, 'pglite-0.6'));
  const database = embeddedDatabase({ ...engine, close: () => engine.close().finally(lock.release) });
  if (use === 'server') lock.receive((socket) => void lendConnection(database, socket).catch(() => socket.destroy()));
  return { database, borrowed: false };
}
