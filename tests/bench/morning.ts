import { firstSteps, goalsContract, morningContract } from '@webgestor/analytics/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { monthOf } from '@webgestor/core';
import { SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { mediansOf, seconds } from './measure.ts';

const QUESTIONS = {
  'Yesterday and the month by store, with the margin': [morningContract.sales, {}],
  "The sellers' goals": [goalsContract.sellers, { mes: monthOf(new Date().toISOString()) }],
  'The first steps': [firstSteps, {}],
};

export async function benchMorning(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const server = await countingServer(await bulkDatabase('usual'), SAMPLE_CREDENTIALS);
  try {
    for (const [name, call] of Object.entries(QUESTIONS)) {
      await server.api(...call);
      report(name, seconds((await mediansOf(() => server.api(...call)))[0]));
    }
  } finally {
    await server.close();
  }
}
