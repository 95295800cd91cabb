import { needsAttention } from '@webgestor/analytics/contract';
import { expiryContract, transfersContract } from '@webgestor/inventory/contract';
import { cashRegistersContract, salesContract } from '@webgestor/sales/contract';
import { SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase, keptFolder } from './bulk-database.ts';
import { compared } from './measure.ts';
import { beforeAndNow, releasedBulkDatabase, VERSIONS } from './released.ts';
import { copyIsReady, signedIn, typical } from './served.ts';

/** An endpoint, its input and how many times to call it. */
const CALLS = {
  'First page of Vendas, with its totals': [salesContract.list, { pagina: 1 }, 60],
  'One sale by its number': [salesContract.list, { pagina: 1, venda_nota_id: '1000' }, 30],
  "One seller's sales": [salesContract.list, { pagina: 1, vendedor_id: 1 }, 6],
  "One product's sales": [salesContract.list, { pagina: 1, produto_id: 100 }, 9],
  'First page of Caixas': [cashRegistersContract.list, { pagina: 1 }, 15],
  Validades: [expiryContract.list, {}, 6],
  'First page of Vendas Diárias (target: 0.2×)': [cashRegistersContract.days, { pagina: 1 }, 12],
  'Precisa de atenção (target: 0.2×)': [needsAttention, {}, 6],
  'Transfer suggestions for the whole network (target: 0.2×)': [transfersContract.suggestions, {}, 3],
};

async function timeCalls(install) {
  const DATABASE_URL = await (install === VERSIONS.now ? bulkDatabase : releasedBulkDatabase)('tenfold');
  const program = await install({ embedded: true });
  try {
    const api = await signedIn(await program.serve(['serve'], { DATABASE_URL, WEBGESTOR_DATA: keptFolder('tenfold') }));
    await copyIsReady(api);
    const medians = [];
    for (const [endpoint, input, runs] of Object.values(CALLS))
      medians.push(await typical(() => api(endpoint, input), runs));
    return medians;
  } finally {
    await program.remove();
  }
}

export async function benchLists(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [before, now] = await beforeAndNow(timeCalls);
  for (const [index, what] of Object.keys(CALLS).entries()) report(what, compared([before[index], now[index]]));
}
