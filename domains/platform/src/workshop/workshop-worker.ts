import { parentPort, workerData } from 'node:worker_threads';
import { asRefusal } from '../endpoints/refusal.ts';
import { workHere } from './jobs.ts';
import type { JobReply, JobRequest } from './work-in-threads.ts';

const reply = (answer: JobReply): void => parentPort!.postMessage(answer);

try {
  const { name, input } = workerData as JobRequest;
  reply({ result: await workHere(name, input) });
} catch (error) {
  const known = asRefusal(error);
  if (!known) throw error;
  reply({ refused: { code: known.code, message: known.message, status: known.status } });
}
