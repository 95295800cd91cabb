import { setTimeout as sleep } from 'node:timers/promises';

/** Runs in the page. Short timers and React's deferred renders come up to `most` milliseconds late, in their order. */
function delayTasks(most) {
  const { setTimeout: onTime, MessagePort } = globalThis;
  const { postMessage } = MessagePort.prototype;
  let last = 0;
  globalThis.setTimeout = (run, delay = 0, ...rest) => {
    if (delay > 20) return onTime(run, delay, ...rest);
    const now = performance.now();
    last = Math.max(last + 1, now + delay + Math.random() * most);
    return onTime(run, last - now, ...rest);
  };
  MessagePort.prototype.postMessage = function (...message) {
    globalThis.setTimeout(() => postMessage.apply(this, message));
  };
}

/** Makes timers, renders and answers late by chance, so that a race shows on a fast machine too. */
export async function addJitter(page, most) {
  await page.addInitScript(delayTasks, most);
  await page.route('**/*', (route) => sleep(Math.random() * most).then(() => route.continue()));
}
