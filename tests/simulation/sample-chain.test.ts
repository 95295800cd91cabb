import { growChain } from '@webgestor/app/demo';
import { checkBooks } from '@webgestor/app/server';
import { expect, test } from 'vitest';
import { emptyDatabase, testRuntime } from '../support/index.ts';

const SIZE = { stores: 3, products: 120, months: 1, salesPerDay: 6 };

async function booksAfterGrowingAt(...moments) {
  const database = await emptyDatabase();
  for (const moment of moments)
    await growChain(
      testRuntime(database, {}, () => new Date(moment)),
      SIZE,
    );
  return checkBooks(testRuntime(database));
}

test('the sample chain passes check, and is the same whether it grows at once or keeps selling', async () => {
  const atOnce = await booksAfterGrowingAt('2026-03-17T20:00:00Z');
  expect(atOnce).toMatchObject({ ok: true, totals: { invoices: expect.any(Number) } });
  expect(atOnce.totals.sales).toBeGreaterThan(300);
  expect(await booksAfterGrowingAt('2026-03-16T03:00:00Z', '2026-03-16T15:00:00Z', '2026-03-17T20:00:00Z')).toEqual(
    atOnce,
  );
});
