import { checkBooks } from '@webgestor/app/server';
import { expect, test } from 'vitest';
import { loadBulkChain } from '../bench/bulk-chain.ts';
import { emptyDatabase, testRuntime } from '../support/index.ts';

test("the benchmarks' bulk-loaded chain passes check", async () => {
  const runtime = testRuntime(await emptyDatabase());
  await loadBulkChain(runtime, { stores: 3, products: 120, months: 2, lines: 3000, clients: 50 });
  const { differences, totals } = await checkBooks(runtime);
  expect(differences).toEqual([]);
  expect(totals.sales).toBeGreaterThan(1000);
});
