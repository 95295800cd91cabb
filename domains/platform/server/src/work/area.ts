import { type DataRight, groupBy, type Screen, type TableName } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import type { Route } from '../http/route.ts';
import type { Job } from '../jobs/scheduler.ts';
import type { SearchSource } from '../search/search.server.ts';
import type { AreaSettings } from './area-settings.ts';
import type { AttentionSource } from './attention.ts';
import type { AuditFields } from './audit-fields.ts';
import type { BooksCheck } from './books-check.ts';
import type { FirstStep } from './first-step.ts';
import type { HeadlineSource } from './headline.ts';
import type { Runtime, Work } from './work.ts';

/**
 * What an area contributes to the product. Every member is a list, which the app joins with the other areas'. A package
 * that gathers something from the areas above it adds a list of its own, by module augmentation.
 */
export interface Area {
  screens?: Screen[];
  dataRights?: DataRight[];
  routes?: Route[];
  checks?: BooksCheck[];
  searches?: SearchSource[];
  attention?: AttentionSource[];
  headlines?: HeadlineSource[];
  firstSteps?: FirstStep[];
  auditFields?: AuditFields[];
  jobs?: Job[];
  /** Each keeps something of the server's own up to date, so every server runs it: as it starts, then each minute. */
  upkeep?: ((runtime: Runtime, stop: AbortSignal) => Promise<void>)[];
  settings?: AreaSettings<unknown>[];
  /** Each creates rows that a new network starts with. */
  seeds?: ((work: Work, networkName: string) => Promise<void>)[];
  /** Queries for the credentials that it stores: a name for a person to read, then the sealed value. */
  secrets?: Sql[];
  /** Tables that a backup leaves out: tokens, and what only concerns the servers that are running. */
  transientTables?: TableName[];
  /** The tables and views that the areas above it may read. */
  publishes?: TableName[];
}

export function joinAreas(...parts: Area[]): Area {
  const lists = groupBy(
    parts.flatMap((part) => Object.entries<unknown[]>({ ...part })),
    ([name]) => name,
  );
  return Object.fromEntries([...lists].map(([name, entries]) => [name, entries.flatMap(([, list]) => list)]));
}

/** One list, as all the areas together contribute it. */
export function allOf<Name extends keyof Area>({ areas }: { areas: Area }, name: Name): NonNullable<Area[Name]> {
  return areas[name] ?? [];
}
