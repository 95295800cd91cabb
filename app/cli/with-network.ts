import type { Actor, Runtime } from '@webgestor/server';
import { operator, requireNetwork } from '@webgestor/stores/server';
import { openNetwork } from '../server/runtime.ts';
import { readSettings } from '../server/settings.ts';

/** Opens the database for one command, and closes it whatever happens. */
export async function withDatabase<Result>(
  command: (runtime: Runtime, actor: Actor) => Promise<Result>,
): Promise<Result> {
  const runtime = await openNetwork(readSettings(), 'command');
  try {
    return await command(runtime, await operator(runtime.database));
  } finally {
    await runtime.database.destroy();
  }
}

export function withNetwork<Result>(command: (runtime: Runtime, actor: Actor) => Promise<Result>): Promise<Result> {
  return withDatabase(async (runtime, actor) => {
    await requireNetwork(runtime.database);
    return command(runtime, actor);
  });
}
