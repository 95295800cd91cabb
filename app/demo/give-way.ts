import { setTimeout as sleep } from 'node:timers/promises';
import { backgroundWork } from '@webgestor/contract';
import type { Route } from '@webgestor/server';

/** A screen makes several requests, each soon after the last. */
const QUIET_MS = 700;
/** Long enough for a request that waited for the database to reach its route. */
const GLANCE_MS = 25;
/** Past this, the generator takes a step anyway. Signing up waits for it to stop, and would wait for good. */
const LONGEST_MS = 3000;

/** The embedded database has one connection, so the generator keeps out of the way of whoever is using the panel. */
export function watchVisitors(): { watched: (route: Route) => Route; giveWay: () => Promise<void> } {
  let [answering, lastAt] = [0, 0];
  return {
    watched: (route) =>
      route.endpoint === backgroundWork
        ? route
        : {
            ...route,
            answer(...request) {
              answering += 1;
              return route.answer(...request).finally(() => ([answering, lastAt] = [answering - 1, Date.now()]));
            },
          },
    async giveWay() {
      const end = Date.now() + LONGEST_MS;
      do await sleep(GLANCE_MS);
      while ((answering > 0 || Date.now() < lastAt + QUIET_MS) && Date.now() < end);
    },
  };
}
