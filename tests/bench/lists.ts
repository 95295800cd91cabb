import { signInContract } from '@webgestor/access/contract';
import { needsAttention } from '@webgestor/analytics/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { createClient } from '@webgestor/contract';
import { expiryContract, transfersContract } from '@webgestor/inventory/contract';
import { cashRegistersContract, salesContract } from '@webgestor/sales/contract';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { bulkDatabase } from './bulk-database.ts';
import { median, timed, times } from './measure.ts';

async function timeCalls(size, calls) {
  const program = await install({ embedded: true });
  try {
    const { origin } = new URL((await program.serve(['serve'], { DATABASE_URL: await bulkDatabase(size) })).url);
    const { token } = await createClient({ origin })(signInContract.signIn, SAMPLE_CREDENTIALS);
    const api = createClient({ origin, token: async () => token });
    const medians = [];
    for (const [endpoint, input, count] of Object.values(calls)) {
      const runs = [];
      for (let run = 0; run < count; run += 1) runs.push(await timed(() => api(endpoint, input)));
      medians.push(median(runs.slice(count / 3)));
    }
    return medians;
  } finally {
    await program.remove();
  }
}

/** Times reads at both sizes. Each of `calls` is an endpoint, its input and how many times to call it. */
async function compareSizes(report, calls) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const [usual, tenfold] = [await timeCalls('usual', calls), await timeCalls('tenfold', calls)];
  const ms = (time) => `${(time * 1000).toFixed(1)} ms`;
  for (const [index, what] of Object.keys(calls).entries())
    report(what, `${ms(usual[index])} usual, ${ms(tenfold[index])} tenfold, ${times(tenfold[index] / usual[index])}`);
}

export const benchSales = (report) =>
  compareSizes(report, {
    'First page of Vendas, with its totals (target: 2×)': [salesContract.list, { pagina: 1 }, 150],
    'The same, sorted by store': [salesContract.list, { pagina: 1, order_field: 'fantasia' }, 60],
    'One sale by its number': [salesContract.list, { pagina: 1, venda_nota_id: '1000' }, 60],
    "One seller's sales": [salesContract.list, { pagina: 1, vendedor_id: 1 }, 9],
    "One product's sales": [salesContract.list, { pagina: 1, produto_id: 100 }, 9],
    'First page of Caixas': [cashRegistersContract.list, { pagina: 1 }, 15],
    'First page of Vendas Diárias': [cashRegistersContract.days, { pagina: 1 }, 9],
  });

export const benchShelves = (report) =>
  compareSizes(report, {
    'Precisa de atenção': [needsAttention, {}, 3],
    Validades: [expiryContract.list, {}, 3],
    'Tracing a batch': [expiryContract.trace, { num_lote: 'A1' }, 3],
    'Transfer suggestions for the whole network': [transfersContract.suggestions, {}, 3],
  });
