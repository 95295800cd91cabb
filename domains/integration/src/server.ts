import type { Area } from '@webgestor/platform/server';
import { importRoutes } from './import/import-files.server.ts';
import { importScreen } from './import/import.contract.ts';

export { importFiles } from './import/import-files.server.ts';

export const integrationArea: Area = { screens: [importScreen], routes: importRoutes };
