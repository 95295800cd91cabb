import { SingleBar } from 'cli-progress';

/** Shows a bar on stderr while `task` runs, or a line every few seconds where there is no terminal. */
export async function withProgress<Result>(
  label: string,
  task: (report: (steps: { done: number; total: number }) => void) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    format: `${label} {bar} {percentage}%`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  // Work that ends at once needs no bar.
  const showAt = Date.now() + 500;
  try {
    return await task(({ done, total }) => {
      if (!bar.isActive && Date.now() > showAt) bar.start(total, done);
      bar.setTotal(total);
      if (bar.isActive) bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
