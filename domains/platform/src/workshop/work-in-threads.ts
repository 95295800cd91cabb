import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { refusal } from '../endpoints/refusal.ts';
import type { JobName, Workshop } from './jobs.ts';

export type JobRequest = { name: JobName; input: Parameters<Workshop>[1] };
export type JobReply = { result: unknown } | { refused: { code: string; message: string; status: number } };

const HEAP_MB = 1024;

const inTurn = pLimit(2);

async function runInThread(request: JobRequest): Promise<unknown> {
  // The build puts the worker's bundle beside this one. A thread per job gives all its memory back.
  const worker = new Worker(new URL('./workshop-worker.js', import.meta.url), {
    workerData: request,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  try {
    const [reply] = (await once(worker, 'message')) as [JobReply];
    if ('refused' in reply) throw refusal(reply.refused.code, reply.refused.message, reply.refused);
    return reply.result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw refusal('too-large', 'O arquivo é grande demais para ser processado. Divida-o em partes.', { status: 413 });
  } finally {
    void worker.terminate();
  }
}

export const workInThreads: Workshop = (name, input) => inTurn(runInThread, { name, input }) as never;
