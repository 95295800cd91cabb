import { asRefusal } from '@webgestor/contract';
import { runTask } from './tasks.ts';
import type { TaskReply, TaskRequest } from './worker-pool.ts';

export default async function work({ name, input }: TaskRequest): Promise<TaskReply> {
  try {
    return { result: await runTask(name, input) };
  } catch (error) {
    const known = asRefusal(error);
    if (!known) throw error;
    return { refused: { code: known.code, message: known.message, status: known.status } };
  }
}
