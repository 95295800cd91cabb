import type { DataRight, Screen } from '../endpoints/screen.ts';
import type { Route } from '../http/route.ts';
import type { Job } from '../jobs/scheduler.ts';
import type { SearchSource } from '../search/search.server.ts';
import type { SheetImporter } from '../sheets/sheets.server.ts';
import type { BooksCheck } from './books-check.ts';
import type { Work } from './work.ts';

/** What an area gives the app to join with the others'. */
export interface Area {
  screens?: Screen[];
  dataRights?: DataRight[];
  routes?: Route[];
  checks?: BooksCheck[];
  searches?: SearchSource[];
  sheets?: SheetImporter[];
  jobs?: Job[];
  /** Creates the rows that a new network starts with. */
  seed?: (work: Work, networkName: string) => Promise<void>;
}

export function joinAreas(...parts: Area[]): Required<Area> {
  return {
    screens: parts.flatMap(({ screens = [] }) => screens),
    dataRights: parts.flatMap(({ dataRights = [] }) => dataRights),
    routes: parts.flatMap(({ routes = [] }) => routes),
    checks: parts.flatMap(({ checks = [] }) => checks),
    searches: parts.flatMap(({ searches = [] }) => searches),
    sheets: parts.flatMap(({ sheets = [] }) => sheets),
    jobs: parts.flatMap(({ jobs = [] }) => jobs),
    async seed(work, networkName) {
      for (const { seed } of parts) await seed?.(work, networkName);
    },
  };
}
