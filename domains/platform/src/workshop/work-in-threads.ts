import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { refusal } from '../endpoints/refusal.ts';
import type { JobName, Workshop } from './jobs.ts';

export type JobRequest = { name: JobName; input: Parameters<Workshop>[1] };
export type JobReply = { result: unknown } | { refused: { code: string; message: string; status: number } };

const THREADS = 2;

interface PoolOptions {
  worker: URL;
  /** Node's `--max-old-space-size`, when given, takes its place. */
  heapMb: number;
  jobMs: number;
  /** How long a thread with nothing to do keeps its memory. */
  idleMs: number;
}

function tooLarge(cause: string): Error {
  return refusal('too-large', `O arquivo ${cause} demais para ser processado. Divida-o em partes.`, { status: 413 });
}

/** A job that runs out of memory or of time loses its thread, and is refused. */
export function threadPool({ worker, heapMb, jobMs, idleMs }: PoolOptions): Workshop {
  // Jobs queue here and not in the pool, so that waiting does not count against their time.
  const inTurn = pLimit(THREADS);
  let pool: Piscina<JobRequest, JobReply> | undefined;

  async function run(request: JobRequest): Promise<unknown> {
    pool ??= new Piscina<JobRequest, JobReply>({
      filename: worker.href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: idleMs,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
      // A thread that fails between jobs is replaced. With no listener it would end the process.
    }).on('error', () => undefined);
    const signal = AbortSignal.timeout(jobMs);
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
const shared = { worker: new URL('./workshop-worker.js', import.meta.url), heapMb: 400 };
const shortJobs = threadPool({ ...shared, jobMs: 60_000, idleMs: 60_000 });
const longJobs = threadPool({ ...shared, jobMs: 180_000, idleMs: 1000 });

/** These have threads of their own, so that a till's receipt never waits behind a sheet or a PDF. */
const SHORT_JOBS: JobName[] = ['readXml', 'readDanfeDetails'];

export const workInThreads: Workshop = (name, input) => (SHORT_JOBS.includes(name) ? shortJobs : longJobs)(name, input);
