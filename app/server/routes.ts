import { type Founding, foundingRoute, type Installation } from '@webgestor/access/server';
import { attentionRoute } from '@webgestor/analytics/server';
import {
  cepRoute,
  exportRoute,
  type Route,
  type Runtime,
  searchRoute,
  sheetKindsRoute,
} from '@webgestor/platform/server';
import { allAreas } from './areas.ts';
import { foundIn } from './create-network.ts';

/** The sample chain brings its own way to found a network, which must not be in its database. */
export function allRoutes(
  sample?: Installation & { found: (runtime: Runtime, founding: Founding) => Promise<void> },
): Route[] {
  const { routes, screens, searches, sheets } = allAreas(sample);
  return [
    ...routes,
    searchRoute(searches),
    exportRoute(routes),
    sheetKindsRoute(sheets),
    attentionRoute(screens),
    cepRoute,
    foundingRoute(sample?.found ?? foundIn),
  ];
}
