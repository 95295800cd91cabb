import { signInContract } from '@webgestor/access/contract';
import { Random } from '@webgestor/app/demo';
import { API_PREFIX, createClient } from '@webgestor/contract';
import { completeTaxId, decimal, sum } from '@webgestor/core';
import { insertRows, openPostgres } from '@webgestor/database';
import { storeApi } from '@webgestor/integration/contract';
import { keysContract, storesContract } from '@webgestor/stores/contract';
import { chunk } from 'es-toolkit';
import { ADMINISTRATOR, HEAD_OFFICE, invoice, item } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { seconds, timed } from './measure.ts';

const [STORES, PRODUCTS, SALES_PER_STORE, BATCH] = [20, 990, 1500, 500];

function salesOf(storeId) {
  const random = new Random(`pushes ${storeId}`);
  return Array.from({ length: SALES_PER_STORE }, (_, index) => {
    const lines = Array.from({ length: random.between(1, 4) }, () => ({
      produto_id: 1 + Math.floor(PRODUCTS * random.next() ** 2),
      itemvend_quant: String(random.between(1, 3)),
      itemvend_prtabela: '12.90',
    }));
    const valor = sum(lines.map((line) => decimal(line.itemvend_prtabela).times(line.itemvend_quant))).toFixed(2);
    const venda_data_hora = new Date(Date.parse('2026-03-03') + index * 120_000).toISOString();
    return {
      venda_nota_id: index + 1,
      venda_data_hora,
      caixa_id: 1 + (index >> 8),
      item: lines,
      fpagtos: [{ forma: '01', valor }],
    };
  });
}

/** Stocked stores, each with its key and its batches. */
async function openStores(program, origin) {
  const { token } = await createClient({ origin })(signInContract.signIn, ADMINISTRATOR);
  const api = createClient({ origin, token: async () => token });
  for (let store = 3; store <= STORES; store += 1)
    await api(storesContract.create, {
      fantasia: `Loja ${store}`,
      cnpj: completeTaxId(String(112223330000 + store)),
      estado: 'SP',
    });
  const { lista } = await api(storesContract.list, {});
  const goods = Array.from({ length: PRODUCTS }, (_, index) => item(index + 1, 500, '6.00', { pmc: '12.90' }));
  program.write(
    lista.map(({ filial_id, cnpj }) => invoice(filial_id, goods, { recipient: { ...HEAD_OFFICE, cnpj } })),
    'notas',
  );
  await program.run(['import', 'notas', '--launch']);
  await program.sql('analyze');
  return Promise.all(
    lista.map(async ({ filial_id }) => ({
      filial_id,
      key: (await api(keysContract.issue, { filial_id })).chave,
      batches: [...chunk(salesOf(filial_id), BATCH)],
    })),
  );
}

/** The same batches as three multi-row inserts each, into the product's own tables. */
async function insertBare(database, { filial_id, batches }) {
  for (const batch of batches) {
    const idOf = ({ venda_nota_id }) => filial_id * 1_000_000 + venda_nota_id;
    const heads = batch.map((sale) => ({
      venda_id: idOf(sale),
      documento: `V${filial_id}/${sale.venda_nota_id}`,
      filial_id,
      venda_nota_id: sale.venda_nota_id,
      venda_data_hora: sale.venda_data_hora,
      dia: sale.venda_data_hora.slice(0, 10),
      hora: 0,
      caixa_id: sale.caixa_id,
      total_tabela: sale.fpagtos[0].valor,
      receita: sale.fpagtos[0].valor,
      frete: '0',
      conteudo_hash: '0123456789abcdef',
    }));
    const lines = batch.flatMap((sale) =>
      sale.item.map(({ produto_id, itemvend_quant }, linha) => ({
        venda_id: idOf(sale),
        linha,
        produto_id,
        itemvend_quant,
        total_tabela: '12.90',
        itemvend_total: '12.90',
      })),
    );
    await database.transaction().execute(async (tx) => {
      await insertRows(tx, 'vendas', heads).execute();
      await insertRows(tx, 'itens_venda', lines).execute();
      await insertRows(
        tx,
        'pagamentos_venda',
        batch.map((sale) => ({ venda_id: idOf(sale), ...sale.fpagtos[0] })),
      ).execute();
    });
  }
}

export async function benchPushes(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const program = await (await install()).setUp();
  const database = await openPostgres(program.databaseUrl);
  try {
    const { origin } = new URL((await program.serve()).url);
    const stores = await openStores(program, origin);
    const count = STORES * SALES_PER_STORE;
    const bare = await timed(() => Promise.all(stores.map((store) => insertBare(database, store))));
    await program.sql('truncate vendas cascade');

    const outcomes = { carregados: 0, repetidos: 0, recusados: 0, failures: 0 };
    // Plain fetch, since the client would hide a failure behind a retry.
    async function push(key, lista) {
      const headers = { authentication: key, 'content-type': 'application/json' };
      const reply = await fetch(origin + API_PREFIX + storeApi.sales.path, {
        method: 'POST',
        headers,
        body: JSON.stringify({ dados: { lista } }),
      });
      const answer = { ...(await reply.json()), failures: Number(!reply.ok) };
      for (const name of Object.keys(outcomes)) outcomes[name] += answer[name] ?? 0;
    }
    const pushed = await timed(() =>
      Promise.all(
        stores.map(async ({ key, batches }) => {
          for (const batch of batches) await push(key, batch);
        }),
      ),
    );
    report(`Bare inserts of ${count} sales, with lines and payments`, seconds(bare));
    report(`${STORES} stores pushing them at once`, `${seconds(pushed)}, ${Math.round(count / pushed)} sales/s`);
    report('Throughput against bare inserts (target: 0.10)', (bare / pushed).toFixed(2));

    // Each store then sends a new batch three times at once, and an old one again.
    const later = (sale) => ({ ...sale, venda_nota_id: sale.venda_nota_id + SALES_PER_STORE });
    const fresh = ({ batches }) => batches[0].slice(0, 100).map(later);
    await Promise.all(
      stores.flatMap((store) =>
        [fresh(store), fresh(store), store.batches[1], fresh(store)].map((batch) => push(store.key, batch)),
      ),
    );
    const { ok, totals } = JSON.parse((await program.run(['check', '--json'])).stdout);
    const wanted = count + 100 * STORES;
    if (!ok || totals.sales !== wanted || outcomes.carregados !== wanted || outcomes.failures + outcomes.recusados > 0)
      throw new Error(JSON.stringify({ ok, totals, outcomes }));
    report(
      'With repeats at once: sales lost or doubled, and calls that failed',
      `none, in ${outcomes.repetidos} repeats`,
    );
  } finally {
    await database.destroy();
    await program.remove();
  }
}
