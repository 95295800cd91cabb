import { indexBy, pluck } from '@webgestor/contract';
import { addDays, daysBetween, earlierPeriods, type IsoDate, toLocalTime } from '@webgestor/core';
import { handleBrowsing, type Work } from '@webgestor/server';
import { requireStoreRow, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { demandOf, firstMoved, firstSaleDay } from '../analysis/demand.server.ts';
import { supplyOf } from '../analysis/supply.server.ts';
import { averagePrice } from '../analysis/targets.server.ts';
import { USUAL_TERMS } from '../assistant/assistant.contract.ts';
import { policyOf } from '../settings/settings.contract.ts';
import { readSettings } from '../settings/settings.server.ts';
import { REPLAYED_DAYS, type Saving, savingContract } from './saving.contract.ts';

const WINDOW = USUAL_TERMS.daysAnalysed;

/** A replay takes as long as its orders are many, so frequent ones replay fewer days. */
const MOST_ORDERS = 30;

/** The first and last day of a store's sales, up to yesterday. Null with none. */
async function salesSpan({ tx, now }: Work, { filial_id, fuso }: Store): Promise<[IsoDate, IsoDate] | null> {
  const { rows } = await sql<{ dia: IsoDate }>`
    select dia from vendas_vigentes
    where filial_id = ${filial_id} and dia < ${toLocalTime(now, fuso).date}
    order by dia desc limit 1`.execute(tx);
  return rows[0] ? [(await firstSaleDay(tx, filial_id))!, rows[0].dia] : null;
}

async function replay(
  work: Work,
  store: Store,
  dataF: IsoDate,
  history: number,
  every: number,
): Promise<Saving | null> {
  const { tx, surroundings } = work;
  const days = Math.min(history - WINDOW, REPLAYED_DAYS.most, MOST_ORDERS * every);
  const length = Math.min(history, days + WINDOW + earlierPeriods(WINDOW));
  const dataI = addDays(dataF, 1 - length);
  const settings = await readSettings(tx);
  const demand = await demandOf(tx, store.filial_id, { dataI, dataF }, settings);
  const recent = demand.filter((sales) => sales.days.some((day) => day >= length - days - WINDOW));
  const ids = pluck(recent, 'produto_id');
  const supply = await supplyOf(
    work,
    store.filial_id,
    settings,
    sql`p.produto_id in (select unnest(${ids}::integer[]))`,
  );
  const { rows } = await sql<{ produto_id: number; since: number }>`
    select produto_id, greatest(desde - ${dataI}::date, 0) as since from ${firstMoved(store, ids)} shelves`.execute(tx);
  const [sold, moved] = [indexBy(recent, (row) => row.produto_id), indexBy(rows, (row) => row.produto_id)];

  const products = supply.flatMap(({ produto_id, custo, prazo_entrega, embalagem }) => {
    const sales = sold.get(produto_id)!;
    const price = averagePrice(sales);
    if (!price || !custo || Number(custo) === 0) return [];
    const terms = { leadTime: prazo_entrega, packSize: embalagem, since: moved.get(produto_id)!.since };
    return { sold: { days: sales.days, units: sales.units }, price, cost: custo, ...terms };
  });
  if (products.length === 0) return null;
  const terms = { length, start: length - days, every, window: WINDOW, policy: policyOf(settings) };
  const { wanted, statistical, plain, plainStockAtSameLoss } = await surroundings.workers('compareMethods', {
    products,
    ...terms,
  });
  return {
    dataI: addDays(dataF, 1 - days),
    dataF,
    produtos: products.length,
    sem_valor: supply.length - products.length,
    vendas: wanted,
    estatistico: { estoque: statistical.stock, perdido: statistical.lost },
    media: { estoque: plain.stock, perdido: plain.lost },
    estoque_equivalente: plainStockAtSameLoss,
  };
}

/** It holds no transaction, and calculates in another thread. */
export const savingRoute = handleBrowsing(savingContract.replay, async ({ filial_id, dias }, work) => {
  const store = await requireStoreRow(work.tx, filial_id);
  const span = await salesSpan(work, store);
  const history = span ? daysBetween(...span) + 1 : 0;
  const isEnough = span && history >= WINDOW + REPLAYED_DAYS.least;
  return { dias_de_vendas: history, simulacao: isEnough ? await replay(work, store, span[1], history, dias) : null };
});
