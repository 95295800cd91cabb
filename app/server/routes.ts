import { type Founding, foundingRoute, type Installation, signInRoutes } from '@webgestor/access/server';
import { allOf, type Route, type Runtime } from '@webgestor/server';
import { AREAS } from './areas.ts';
import { foundIn } from './create-network.ts';

/** The sample chain brings its own credentials, and its own way to found a network, which must not be in its database. */
export function allRoutes(
  sample?: Installation & { found: (runtime: Runtime, founding: Founding) => Promise<void> },
): Route[] {
  return [
    ...allOf({ areas: AREAS }, 'routes'),
    ...signInRoutes(sample ?? { shown: null, hasNetwork: true }),
    foundingRoute(sample?.found ?? foundIn),
  ];
}
