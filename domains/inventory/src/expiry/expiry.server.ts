import { PRODUCT_NAME, runningPromotionPrice, startPromotion } from '@webgestor/catalog/server';
import { notFound } from '@webgestor/contract';
import { formatDate, formatMoney } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { type Area, handle, type SearchSource } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { expiringBatches, isAtRisk, isWithin, moneyAtRisk } from './expiring-batches.server.ts';
import { type ExpiringBatch, expiryContract, expiryScreen, HORIZONS, type TracedBatch } from './expiry.contract.ts';

const list = handle(expiryContract.list, async (input, work) => {
  const { filial_id, dias = 90, busca, com_sobra, pagina = 1, porPagina = 10 } = input;
  const found = await expiringBatches(work, filial_id ? [filial_id] : work.actor.storeIds, HORIZONS.at(-1)!, busca);
  const all = com_sobra ? found.filter(isAtRisk) : found;
  const within = (horizon: number): ExpiringBatch[] => all.filter((batch) => isWithin(batch, horizon));
  const matching = within(dias);
  return {
    lista: matching.slice((pagina - 1) * porPagina, pagina * porPagina),
    total: matching.length,
    prazos: HORIZONS.map((horizon) => {
      const batches = within(horizon);
      return { dias: horizon, lotes: batches.length, valor_em_risco: moneyAtRisk(batches) };
    }),
  };
});

async function traceBatch(tx: Database, typed: string): Promise<TracedBatch[]> {
  const holds = (batches: string): RawBuilder<unknown> =>
    sql`
      ${sql.ref(batches)} @> any(${[typed, typed.toUpperCase(), typed.toLowerCase()].map((number) => JSON.stringify([{ number }]))}::text[]::jsonb[])`;
  const { rows } = await sql<TracedBatch>`
    select filial_id, fantasia, produto_id, ${PRODUCT_NAME} as produto, number as num_lote, "expiresOn" as validade,
      sum(quantity) as quantidade, em_transito
    from (
      select filial_id, produto_id, saldo_lotes as lotes, false as em_transito from saldos where ${holds('saldo_lotes')}
      union all
      select destino_id, produto_id, lotes, true from transferencias join itens_transferencia using (transferencia_id)
      where recebida_em is null and cancelada_em is null) goods
    join filiais using (filial_id) join produtos p using (produto_id),
    jsonb_to_recordset(lotes) batch (number text, "expiresOn" text, quantity numeric)
    where upper(number) = upper(${typed})
    group by 1, 2, 3, 4, 5, 6, 8 order by 4, 2, 8`.execute(tx);
  return rows;
}

const batchSearch: SearchSource = {
  screen: expiryScreen,
  parameter: 'lote',
  async find({ tx }, typed) {
    // Finding a batch reads every balance, so it waits to be asked for by name.
    const number = /^lote\s+(\S{1,40})$/i.exec(typed)?.[1];
    const [found] = number ? await traceBatch(tx, number) : [];
    return found
      ? [{ id: encodeURIComponent(found.num_lote), titulo: `Lote ${found.num_lote}`, detalhe: found.produto }]
      : [];
  },
};

export const expiryArea: Area = {
  screens: [expiryScreen],
  searches: [batchSearch],
  routes: [
    list,
    handle(expiryContract.trace, async ({ num_lote }, { tx }) => ({ lista: await traceBatch(tx, num_lote) })),
    handle(expiryContract.prices, (shelf, work) =>
      work.tx
        .selectFrom('precos_vigentes as v')
        .select(['prod_prvenda', runningPromotionPrice(work).as('prod_prpromocao')])
        .where((row) => row.and(shelf))
        .executeTakeFirstOrThrow(() => notFound('Produto não localizado nesta loja!')),
    ),
    handle(expiryContract.markDown, async ({ prod_prpromocao: price, termino_promocao: until, ...input }, work) => {
      await startPromotion(work, { ...input, price, until, reason: 'Remarcação por validade' });
      return { msg: `Promoção de ${formatMoney(price)} até ${formatDate(until)}.` };
    }),
  ],
};
