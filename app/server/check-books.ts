import { allOf, inspect, type Runtime } from '@webgestor/server';
import { operator } from '@webgestor/stores/server';

export interface BooksReport {
  ok: boolean;
  totals: Record<string, string | number>;
  differences: string[];
}

/** Recomputes the books from the documents, all as of one moment. */
export async function checkBooks(runtime: Runtime): Promise<BooksReport> {
  return inspect(runtime, await operator(runtime.database), async ({ tx }) => {
    const totals = {};
    const differences: string[] = [];
    for (const check of allOf(runtime, 'checks')) {
      const result = await check(tx, runtime.surroundings);
      Object.assign(totals, result.totals);
      differences.push(...result.differences);
    }
    return { ok: differences.length === 0, totals, differences };
  });
}
