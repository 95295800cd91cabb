import { setTimeout as sleep } from 'node:timers/promises';

const AWAITED = ['fetch', 'script', 'stylesheet'];
const BODY_MS = 2000;

/** Runs in the page. Adds `whenIdle`, which resolves once no render and no short timer is waiting to run. */
function watchTasks() {
  const { setTimeout: start, clearTimeout: clear, requestIdleCallback } = globalThis;
  const pending = new Set();
  globalThis.setTimeout = (run, delay = 0, ...rest) => {
    const id = start(() => (pending.delete(id), run(...rest)), delay);
    if (delay <= 20) pending.add(id);
    return id;
  };
  globalThis.clearTimeout = (id) => (pending.delete(id), clear(id));
  globalThis.whenIdle = async () => {
    do await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
    while (pending.size > 0);
  };
}

/**
 * Holds each action and assertion on an element until the panel has finished answering the step before. Otherwise a
 * locator may find what is about to leave: a closing dialog, or the last screen's button. Key presses are not held.
 */
export async function stepOnlyAtRest(page) {
  const requests = new Set();
  page.on('request', (request) => AWAITED.includes(request.resourceType()) && requests.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => requests.delete(request));
  // A request never ends when nobody reads its body, or when its page was left.
  page.on('response', (response) => setTimeout(() => requests.delete(response.request()), BODY_MS).unref());
  page.on('domcontentloaded', () => requests.clear());
  await page.addInitScript(watchTasks);

  async function rest() {
    do {
      while (requests.size > 0 && !page.isClosed()) await sleep(10);
      // It fails when the page is left meanwhile, and then there is nothing to wait for.
      await page.evaluate(() => globalThis.whenIdle()).catch(() => requests.clear());
    } while (requests.size > 0);
  }
  await page.addLocatorHandler(page.locator('body'), rest, { noWaitAfter: true });
}
