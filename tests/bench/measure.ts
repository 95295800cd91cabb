import { readFileSync } from 'node:fs';

/** How long `work` takes, in seconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const seconds = (time) => (time < 1 ? `${(time * 1000).toFixed(0)} ms` : `${time.toFixed(1)} s`);
export const times = (ratio) => `${ratio.toFixed(2)}×`;
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

const PRINT_PEAK = "process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** Runs a command of the built program, which must exit with `code`, and gives its time and its peak memory in MB. */
export async function measureCommand(program, args, code = 0) {
  let result;
  const time = await timed(async () => {
    result = await program.run(args, { NODE_OPTIONS: `--import=data:text/javascript,${PRINT_PEAK}` });
  });
  if (result.code !== code) throw new Error(result.stderr + result.stdout.slice(-2000));
  // A worker thread prints the peak too, as it stood when the thread ended.
  return { time, memory: Math.round(Number([...result.stderr.matchAll(/peak (\d+)/g)].at(-1)[1]) / 1024) };
}

/** `12.0 s before, 3.0 s now: 0.25×`. */
export const compared = ([before, now]) => `${seconds(before)} before, ${seconds(now)} now: ${times(now / before)}`;

/** The median of 9 runs of each, after 2. They take turns, so that whatever else the machine does weighs on all. */
export async function mediansOf(...works) {
  const runs = works.map(() => []);
  for (let run = 0; run < 11; run += 1)
    for (const [index, work] of works.entries()) runs[index].push(await timed(work));
  return runs.map((taken) => median(taken.slice(2)));
}

/** Of a running server, in MB. Linux only. */
export const peakMemory = ({ child }) =>
  Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024);
