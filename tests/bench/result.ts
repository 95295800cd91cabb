import { simplesContract, statementContract } from '@webgestor/accounting/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { monthOf, shiftMonth } from '@webgestor/core';
import { bulkDatabase } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { mediansOf, seconds } from './measure.ts';

const ate = monthOf(new Date().toISOString());
const year = { de: shiftMonth(ate, -11), ate };

const QUESTIONS = {
  'The income statement of four months': [statementContract.read, {}],
  'The income statement of a year, by store': [statementContract.read, { ...year, por: 'loja' }],
  "The records of a month's CMV": [statementContract.records, { de: ate, ate, linha: 'cost' }],
  'A year of Simples': [simplesContract.list, year],
};

export async function benchResult(report) {
  for (const size of ['usual', 'tenfold']) {
    const server = await countingServer(await bulkDatabase(size), SAMPLE_CREDENTIALS);
    try {
      for (const [name, call] of Object.entries(QUESTIONS)) {
        await server.api(...call);
        report(`${name}, at ${size}`, seconds((await mediansOf(() => server.api(...call)))[0]));
      }
    } finally {
      await server.close();
    }
  }
}
