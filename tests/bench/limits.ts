import { HEAVY_REQUESTS, prepare, SMALL_HEAP } from '../faults/heavy-requests.ts';
import { peakMemory, seconds } from './measure.ts';
import { timedWithOthers, withServer } from './served.ts';

/** `CASES` is a pattern that picks some by name. */
export async function benchLimits(report) {
  for (const heavy of HEAVY_REQUESTS.filter(({ name }) => new RegExp(process.env.CASES ?? '').test(name)))
    await withServer(async (served) => {
      const send = await prepare(heavy, served);
      let answer;
      const { time, longest } = await timedWithOthers(served.origin, async () => (answer = await send()));
      if (!answer.includes(heavy.says)) throw new Error(`${heavy.name}: ${answer.slice(0, 500)}`);
      report(heavy.name, `${seconds(time)}, others waited ${seconds(longest)}, ${peakMemory(served.server)} MB`);
    }, SMALL_HEAP);
}
