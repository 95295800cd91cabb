import { setTimeout as sleep } from 'node:timers/promises';

/** Runs in the page. Short timers fire up to `most` milliseconds late, in their order, as on a busy machine. */
function delayTimers(most) {
  const onTime = globalThis.setTimeout;
  let last = 0;
  globalThis.setTimeout = (run, delay = 0, ...rest) => {
    if (delay > 20) return onTime(run, delay, ...rest);
    const now = performance.now();
    last = Math.max(last + 1, now + delay + Math.random() * most);
    return onTime(run, last - now, ...rest);
  };
}

/** Makes timers and answers late by chance, so that a race shows on a fast machine too. */
export async function addJitter(page, most) {
  await page.addInitScript(delayTimers, most);
  await page.route('**/*', (route) => sleep(Math.random() * most).then(() => route.continue()));
}
