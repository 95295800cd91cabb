import type { Sql } from '@webgestor/database';
import { sql } from 'kysely';

// Each of these is SQL over a group of sales that has `sem_custo`: the revenue of its lines with no known cost.

/** A group's cost, which is unknown when nothing in it had one. */
export function costOf(revenue: string, cost: string): string {
  return `case when sem_custo = 0 or sem_custo <> ${revenue} or ${cost} <> 0 then ${cost} end`;
}

/** What was sold with no known cost stays out of the profit, which is unknown when there was nothing else. */
export function profitOf(revenue: string, cost: string): string {
  return `${revenue} - sem_custo - ${costOf(revenue, cost)}`;
}

/** A report's total of such a column: unknown when every row's is, and zero when there is no row. */
export function knownTotal(column: string): Sql {
  return sql`case when count(*) = 0 then 0.00 else sum(${sql.ref(column)}) end`;
}
