import {
  type Amount,
  bucketOf,
  byBucket,
  firstDayOf,
  lastDayOf,
  type RevenueBucket,
  sum,
  type YearMonth,
} from '@webgestor/core';
import { salesFigures } from '@webgestor/sales/server';
import type { Work } from '@webgestor/server';
import type { Selection } from '@webgestor/stores/server';
import { sql } from 'kysely';

export type Period = Pick<Selection, 'dataI' | 'dataF'>;

export const periodOf = (first: YearMonth, last = first): Period => ({
  dataI: firstDayOf(first),
  dataF: lastDayOf(last),
});

/** What one store sold in one month of one bucket, less returns. */
export interface BucketRevenue {
  filial_id: number;
  mes: YearMonth;
  bucket: RevenueBucket;
  receita: Amount;
}

/** It reads sales figures, so it runs with no transaction. */
export async function bucketRevenues(
  work: Work,
  storeIds: readonly number[],
  period: Period,
): Promise<BucketRevenue[]> {
  const scope = { ...period, picks: { filial_id: storeIds } };
  const sold = await salesFigures(work, scope, {
    by: ['filial_id', 'mes', 'monofasico', 'com_st'],
    measures: ['receita'],
  });
  const { rows } = await sql<Omit<BucketRevenue, 'bucket'> & { monofasico: boolean; com_st: boolean }>`
    select filial_id, to_char(mes, 'YYYY-MM') as mes, monofasico, com_st, receita from (${sold}) sold`.execute(work.tx);
  return rows.map(({ monofasico, com_st, ...row }) => ({ ...row, bucket: bucketOf(monofasico, com_st) }));
}

export function sumBuckets(rows: readonly BucketRevenue[]): Record<RevenueBucket, string> {
  return byBucket((wanted) =>
    sum(rows.flatMap(({ bucket, receita }) => (bucket === wanted ? receita : []))).toFixed(2),
  );
}
