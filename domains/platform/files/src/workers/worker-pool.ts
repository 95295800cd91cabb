import { refusal } from '@webgestor/contract';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import type { TaskName, WorkerPool } from './tasks.ts';

export type TaskRequest = { name: TaskName; input: Parameters<WorkerPool>[1] };
export type TaskReply = { result: unknown } | { refused: { code: string; message: string; status: number } };

const TASKS_AT_ONCE = 2;

interface PoolOptions {
  worker: URL;
  /** With one, the second task waits in the thread itself, and starts without the caller's help. */
  threads?: 1 | 2;
  /** Node's `--max-old-space-size`, when given, takes its place. */
  heapMb: number;
  taskMs: number;
  /** How long a thread with nothing to do keeps its memory. */
  idleMs: number;
}

function tooLarge(cause: string): Error {
  return refusal('too-large', `O arquivo ${cause} demais para ser processado. Divida-o em partes.`, { status: 413 });
}

/** A task that runs out of memory or of time loses its thread, and is refused. */
export function threadPool({ worker, threads = 2, heapMb, taskMs, idleMs }: PoolOptions): WorkerPool {
  // Tasks queue here and not in the pool, so that waiting does not count against their time.
  const inTurn = pLimit(TASKS_AT_ONCE);
  let pool: Piscina<TaskRequest, TaskReply> | undefined;

  async function run(request: TaskRequest): Promise<unknown> {
    pool ??= new Piscina<TaskRequest, TaskReply>({
      filename: worker.href,
      minThreads: 0,
      maxThreads: threads,
      concurrentTasksPerWorker: TASKS_AT_ONCE / threads,
      idleTimeout: idleMs,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
      // A thread that fails between tasks is replaced. With no listener it would end the process.
    }).on('error', () => undefined);
    const signal = AbortSignal.timeout(taskMs);
    const reply = await pool.run(request, { signal }).catch((error: NodeJS.ErrnoException) => {
      if (signal.aborted) throw tooLarge('demora');
      throw error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge('é grande') : error;
    });
    if ('refused' in reply) throw refusal(reply.refused.code, reply.refused.message, reply.refused);
    return reply.result;
  }
  return (name, input) => inTurn(run, { name, input }) as never;
}

// The build puts the worker's bundle beside this one.
const shared = { worker: new URL('./file-worker.js', import.meta.url), heapMb: 400 };
const shortTasks = threadPool({ ...shared, taskMs: 60_000, idleMs: 60_000 });
const longTasks = threadPool({ ...shared, taskMs: 180_000, idleMs: 1000 });

/** These have threads of their own, so that a till's receipt never waits behind a sheet or a PDF. */
const SHORT_TASKS: TaskName[] = ['readXml', 'readDanfeDetails'];

export const workerThreads: WorkerPool = (name, input) =>
  (SHORT_TASKS.includes(name) ? shortTasks : longTasks)(name, input);

/** For a command that only reads XML, in the least memory. */
export const oneThread = threadPool({ ...shared, threads: 1, taskMs: 120_000, idleMs: 60_000 });
