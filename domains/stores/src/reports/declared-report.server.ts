import type { ReportColumn } from '@webgestor/contract';
import type { PrintedReport } from '@webgestor/files';
import { allOf, type Area, type Work } from '@webgestor/server';
import type { FilterName, Preset } from './filters.contract.ts';
import type { Selection } from './selection.server.ts';

/** What was asked of a report. A filter that it does not declare is left out. */
export interface Criteria extends Selection {
  cfop: string | null;
  /** Null takes both. */
  blocked: boolean | null;
  daysLate: { from: number; to: number };
}

export interface DeclaredReport {
  /** Users' permissions hold it, so it never changes. */
  id: number;
  /** Its heading on the reports page. */
  group: string;
  path: string;
  name: string;
  description: string;
  /** The screens whose data it shows, and any right without which it says nothing. A reader needs them all. */
  needs: readonly [{ name: string }, ...{ name: string }[]];
  filters: readonly FilterName[];
  usual?: Preset;
  /** Its period grows to the ends of its months. */
  wholeMonths?: boolean;
  /** It is about exactly one such record. */
  about?: 'produto_id' | 'cliente_id';
  columns: readonly ReportColumn[];
  query: (criteria: Criteria, work: Work) => Query | Promise<Query>;
}

type Query = Omit<PrintedReport, 'title' | 'filters' | 'columns'>;

export const PERIOD_AND_STORE = ['dataI', 'dataF', 'filial'] as const;

export const BY_PRODUCT = ['categoria', 'subcategoria', 'fornecedor', 'produto'] as const;

declare module '@webgestor/server' {
  interface Area {
    reports?: DeclaredReport[];
  }
}

/** In the order of the reports page. */
export function allReports(context: { areas: Area }): DeclaredReport[] {
  return allOf(context, 'reports').toSorted((first, second) => first.id - second.id);
}
