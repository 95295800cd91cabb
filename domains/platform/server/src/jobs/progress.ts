import { backgroundWork, type Progress } from '@webgestor/contract';
import { uniqBy } from 'es-toolkit';
import { handleBrowsing } from '../http/route.ts';
import type { Surroundings } from '../outside/surroundings.ts';

/** Takes long work step by step, with the panel showing how far it is. It ends early once `stop` fires. */
export async function inShownSteps<Step>(
  { underWay }: Surroundings,
  tarefa: string,
  steps: readonly Step[],
  take: (step: Step) => Promise<unknown>,
  stop?: AbortSignal,
): Promise<void> {
  const progress: Progress = { tarefa, feito: 0, total: steps.length };
  // A single step has no progress to show.
  if (steps.length > 1) underWay.add(progress);
  try {
    for (const step of steps) {
      if (stop?.aborted) return;
      await take(step);
      progress.feito += 1;
    }
  } finally {
    underWay.delete(progress);
  }
}

export const progressRoute = handleBrowsing(backgroundWork, (_input, { surroundings }) =>
  Promise.resolve({ lista: uniqBy([...surroundings.underWay].reverse(), ({ tarefa }) => tarefa) }),
);
