import { asRefusal } from '../endpoints/refusal.ts';
import { runJob } from './jobs.ts';
import type { JobReply, JobRequest } from './work-in-threads.ts';

export default async function work({ name, input }: JobRequest): Promise<JobReply> {
  try {
    return { result: await runJob(name, input) };
  } catch (error) {
    const known = asRefusal(error);
    if (!known) throw error;
    return { refused: { code: known.code, message: known.message, status: known.status } };
  }
}
