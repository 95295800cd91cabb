import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@webgestor/app/demo';
import { createClient } from '@webgestor/contract';
import { storeApi } from '@webgestor/integration/contract';
import { keysContract, storesContract } from '@webgestor/stores/contract';

/** Between a store's pushes of five sales, on average. */
const PAUSE_MS = 10_000;

/** Keeps every store of a bulk chain pushing sales of the instant that `at` gives. What it gives stops and counts them. */
export async function keepPushing(api, origin, at = () => new Date()) {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  let sales = 0;
  async function push({ filial_id }) {
    const { chave } = await api(keysContract.issue, { filial_id });
    const [till, random] = [createClient({ origin, token: async () => chave }), new Random(`store ${filial_id}`)];
    const line = () => ({ produto_id: random.between(1, 15_000), itemvend_quant: '1', itemvend_prtabela: '10.00' });
    while (await sleep(2 * PAUSE_MS * random.next(), true, stopping).catch(() => false)) {
      const lista = Array.from({ length: 5 }, () => ({
        venda_nota_id: 1e9 + (sales += 1),
        venda_data_hora: at().toISOString(),
        item: [line(), line()],
        fpagtos: [{ forma: '01', valor: '20.00' }],
      }));
      if ((await till(storeApi.sales, { lista })).recusados > 0) throw new Error('A sale was refused');
    }
  }
  const pushing = Promise.all((await api(storesContract.list, {})).lista.map(push));
  return async () => (stopping.abort(), await pushing, sales);
}
